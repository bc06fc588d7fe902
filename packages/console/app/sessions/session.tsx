import type { RawInput } from "@yamkit/core";
import type { SessionSummary } from "@yamkit/surface";
import { type ReactNode, useCallback, useState } from "react";
import { call } from "../api.ts";
import { link, report, useLink } from "../link.ts";
import { FormDialog } from "../parts.tsx";
import { BrowserBar } from "./browser-bar.tsx";
import { Exchanges } from "./exchanges.tsx";
import { Outline } from "./outline.tsx";
import { Screen } from "./screen.tsx";
import { TerminalView } from "./terminal-view.tsx";
import { Timeline } from "./timeline.tsx";
import { useWatch } from "./use-watch.ts";
import { kindOf, nameOf, shortName, titleOf } from "./words.ts";

export function SessionPage({ session }: { session: SessionSummary }): ReactNode {
  const { id, adapter, driver, returnsTo } = session;
  const { agents } = useLink();
  const { events, exchanges, picture, isTerminal, output } = useWatch(id);
  const [dialog, setDialog] = useState<"release" | "close">();
  const isDriving = driver?.kind === "person";
  const control = (action: string, to?: string) => call("control", { session: id, action, to });
  const send = useCallback((input: RawInput) => link.send({ kind: "input", session: id, input }), [id]);
  const toggle = () =>
    isDriving && returnsTo === undefined
      ? setDialog("release")
      : void control(isDriving ? "release" : "take").catch(report);
  const isKnown = /^(?:browser|terminal|http)$/.test(adapter);

  return (
    <>
      <header className="page">
        <div>
          <h1>{titleOf(session)}</h1>
          <p>
            {kindOf(session)} · {session.target} · {id}
          </p>
        </div>
        <span
          role="status"
          className={`badge large ${driver?.kind ?? ""}`}
          title={driver?.kind === "agent" ? driver.name : undefined}
        >
          {isDriving ? "You are driving" : `${nameOf(driver)} is driving`}
        </span>
        <button type="button" className="primary" onClick={toggle}>
          {!isDriving
            ? "Take control"
            : returnsTo === undefined
              ? "Release to an agent"
              : `Hand back to ${shortName(returnsTo)}`}
        </button>
        <button type="button" onClick={() => setDialog("close")}>
          Close
        </button>
      </header>

      <div className="session">
        <section aria-label="Live view" className={isDriving ? "live driving" : "live"}>
          {adapter === "browser" && <BrowserBar session={session} events={events} picture={picture?.data} />}
          {picture?.note && <p className="banner">{picture.note}</p>}
          {picture && <Screen picture={picture} send={isDriving ? send : undefined} />}
          {isTerminal && <TerminalView output={output} send={isDriving ? send : undefined} />}
          {adapter === "http" && <Exchanges exchanges={exchanges} session={isDriving ? id : undefined} />}
          {adapter !== "http" && (picture ?? isTerminal ?? isKnown) && (
            <p className="hint">
              {!picture && !isTerminal
                ? "Waiting for the first picture…"
                : isDriving
                  ? "Click and type in the view. What you type is not recorded. F6 leaves it."
                  : "You are watching. Take control to click and type."}
            </p>
          )}
          {!isKnown && <Outline session={id} version={`${events.length} ${picture?.data.length}`} />}
        </section>
        <Timeline events={events} />
      </div>

      {dialog === "release" && (
        <FormDialog
          title="Release to an agent"
          action="Release"
          onSubmit={(field) => control("release", field("agent"))}
          onClose={() => setDialog(undefined)}
        >
          <p>The agent can then see and drive this session, as it is now.</p>
          <label>
            Agent
            <input
              name="agent"
              list="agents"
              required
              defaultValue={agents.at(-1)}
              placeholder="Its --agent name"
              autoComplete="off"
            />
          </label>
          <datalist id="agents">
            {agents.map((agent) => (
              <option key={agent} value={agent} />
            ))}
          </datalist>
        </FormDialog>
      )}
      {dialog === "close" && (
        <FormDialog
          title="Close this session?"
          action="Close session"
          onSubmit={() => call("close", { session: id })}
          onClose={() => setDialog(undefined)}
        >
          <p>What it started ends too, and work that is not saved is lost.</p>
        </FormDialog>
      )}
    </>
  );
}
