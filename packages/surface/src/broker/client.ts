import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { SurfaceError } from "@yamkit/core";
import { within } from "../session/deadline.ts";
import { version } from "../version.ts";
import { Channel, ChannelClosed } from "./channel.ts";
import { socketOf } from "./home.ts";
import type { BrokerMethods, BrokerNews, Greeting } from "./protocol.ts";

const START_MS = 20_000;
const GREETING_MS = 10_000;

/** What Node and the system need. All else travels with each call. */
const BROKER_VARIABLES = ["HOME", "USERPROFILE", "SystemRoot", "LOCALAPPDATA", "TEMP", "NODE_EXTRA_CA_CERTS"];

interface Link {
  readonly socket: Socket;
  readonly channel: Channel<BrokerMethods, BrokerNews>;
  readonly greeting: Greeting;
}

/** The way to a home's broker. It starts one on first use, and another when that one is gone. */
export class BrokerClient {
  readonly home: string;
  readonly listeners = new Set<(news: BrokerNews) => void>();
  #link: Promise<Link> | undefined;

  constructor(home: string) {
    this.home = home;
  }

  /** Rejects with a `SurfaceError`. */
  async request<Name extends keyof BrokerMethods>(
    method: Name,
    params: Parameters<BrokerMethods[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ReturnType<BrokerMethods[Name]>> {
    const { channel } = await this.#linked();
    return channel.request(method, params, signal).catch((error: unknown) => {
      if (!(error instanceof ChannelClosed)) throw error;
      throw new SurfaceError(
        "OUTCOME_UNKNOWN",
        "The broker stopped during the call, and its sessions with it. The next call starts another.",
      );
    });
  }

  /** Stops the broker, of whatever version, and closes its sessions. Gives whether one was running. */
  async stop(): Promise<boolean> {
    const link = await this.#reach();
    if (link) await retire(link, false);
    return link !== undefined;
  }

  /** Leaves the broker and its sessions as they are. */
  async close(): Promise<void> {
    const link = await this.#link?.catch(() => undefined);
    this.#link = undefined;
    link?.socket.destroy();
  }

  async #linked(): Promise<Link> {
    const linking = (this.#link ??= this.#establish());
    const link = await linking.catch((error: unknown) => {
      if (this.#link === linking) this.#link = undefined;
      throw error;
    });
    if (!link.channel.closed.aborted) return link;
    if (this.#link === linking) this.#link = undefined;
    return this.#linked();
  }

  async #establish(): Promise<Link> {
    let started: { exitCode: number | null } | undefined;
    for (const deadline = Date.now() + START_MS; Date.now() < deadline && !started?.exitCode; await sleep(15)) {
      const link = await this.#reach();
      if (link?.greeting.version === version) {
        link.channel.onNews((news) => this.listeners.forEach((listener) => listener(news)));
        return link;
      }
      if (link && !(await retire(link, true))) {
        throw new SurfaceError(
          "ADAPTER_UNAVAILABLE",
          `A broker of version ${link.greeting.version} is in use, and this is ${version}. A person can end it and its sessions with: yam broker stop`,
        );
      }
      // A broker exits at once if another holds the socket, and that other may be on its way out.
      if (!started || started.exitCode !== null) started = this.#start();
    }
    throw new SurfaceError("ADAPTER_UNAVAILABLE", `The broker did not start. See ${this.#log}.`);
  }

  async #reach(): Promise<Link | undefined> {
    const socket = connect(socketOf(this.home));
    try {
      await once(socket, "connect");
      const channel = new Channel<BrokerMethods, BrokerNews>(socket, socket);
      const frozen = `The broker does not answer. End the process that runs broker/main.js for ${this.home}.`;
      return {
        socket,
        channel,
        greeting: await within(GREETING_MS, channel.request("hello", undefined), "TIMEOUT", frozen),
      };
    } catch (error) {
      socket.destroy();
      if (error instanceof SurfaceError) throw error;
      return undefined;
    }
  }

  get #log(): string {
    return join(this.home, "broker", "log");
  }

  #start() {
    const log = openSync(this.#log, "a", 0o600);
    // Tests run this file from its source, and the broker from the build.
    const main = fileURLToPath(new URL("../../dist/broker/main.js", import.meta.url));
    const child = spawn(process.execPath, [main, this.home], {
      cwd: this.home,
      env: Object.fromEntries(BROKER_VARIABLES.map((name) => [name, process.env[name]])),
      detached: true,
      stdio: ["ignore", "ignore", log],
      windowsHide: true,
    });
    closeSync(log);
    child.on("error", () => {}).unref();
    return child;
  }
}

/** Asks a broker to stop, and waits until it has. */
async function retire({ channel, socket }: Link, onlyIfIdle: boolean): Promise<boolean> {
  const isStopping = await channel.request("stop", { onlyIfIdle }).catch(() => true);
  if (isStopping && !channel.closed.aborted) await once(channel.closed, "abort");
  socket.destroy();
  return isStopping;
}
