import type { SessionEvent } from "@yamkit/surface";
import type { ReactNode } from "react";
import { nameOf } from "./words.ts";

/** A session's events, from the latest. */
export function Timeline({ events }: { events: readonly SessionEvent[] }): ReactNode {
  return (
    <section className="timeline" aria-labelledby="timeline" tabIndex={0}>
      <h2 id="timeline">Timeline</h2>
      {events.length === 0 && <p className="hint">Nothing has happened yet.</p>}
      <ol>
        {events.toReversed().map(({ number, at, kind, text, actor, intent, outcome }) => (
          <li
            key={number}
            className={outcome === undefined ? (actor ? "control" : "note") : outcome === "ok" ? "passed" : "failed"}
          >
            {intent && <strong>{intent}</strong>}
            <span>{text.replace(/the agent "(.*?)(?: in .*)?"$/, "$1")}</span>
            <small>
              {actor ? nameOf(actor) : kind} · <time dateTime={at}>{new Date(at).toLocaleTimeString()}</time>
              {outcome && outcome !== "ok" && <b> {outcome}</b>}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}
