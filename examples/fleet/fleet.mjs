// Starts Redis, two replicas of yamcp and nginx on free loopback ports, in front of the petstore.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startPetstore, TOKEN } from "@yamkit/example-petstore/petstore.mjs";

export const yamcp = fileURLToPath(import.meta.resolve("@yamkit/yamcp/bin"));

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

export async function startFleet() {
  const petstore = await startPetstore(0);
  const [PORT, FIRST_PORT, SECOND_PORT, redisPort] = await freePorts(4);
  const ports = { PORT, FIRST_PORT, SECOND_PORT, API_PORT: new URL(petstore.url).port };
  const folder = mkdtempSync(join(tmpdir(), "yamkit-fleet-"));
  const sources = ["./nginx.conf", "./yamcp.config.yaml", "@yamkit/example-petstore/openapi.yaml"];
  for (const source of sources) {
    const text = readFileSync(new URL(import.meta.resolve(source)), "utf8");
    writeFileSync(
      join(folder, source.split("/").at(-1)),
      text.replace(/\{\{(\w+)\}\}/g, (_all, name) => ports[name]),
    );
  }

  const secret = () => randomBytes(32).toString("hex");
  const env = {
    PATH: `${process.env.PATH}:/usr/sbin`,
    PETSTORE_TOKEN: TOKEN,
    SUPPORT_TOKEN: secret(),
    REPORTS_TOKEN: secret(),
    AUDIT_KEY: secret(),
    REDIS_URL: `redis://127.0.0.1:${redisPort}`,
  };

  const running = [];
  async function start(port, command, ...args) {
    const child = spawn(command, args, { cwd: folder, env, stdio: ["ignore", "ignore", "inherit"] });
    await once(child, "spawn").catch(() => {
      throw new Error(`${command} is not installed. On Debian: apt-get install redis-server nginx-light`);
    });
    running.unshift({ child, exited: once(child, "exit") });
    for (let tries = 0; !(await isListening(port)); tries++) {
      if (child.exitCode !== null || tries > 400) throw new Error(`${command} did not start.`);
      await setTimeout(50);
    }
  }

  async function stop() {
    for (const { child, exited } of running.splice(0)) {
      child.kill();
      await exited;
    }
    petstore.close();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await start(redisPort, "redis-server", "--bind", "127.0.0.1", "--port", String(redisPort), "--save", "");
    for (const port of [FIRST_PORT, SECOND_PORT])
      await start(port, process.execPath, yamcp, "serve", "--http", "--port", String(port));
    await start(PORT, "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr");
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: `http://127.0.0.1:${PORT}/mcp`, folder, env, stop };
}
