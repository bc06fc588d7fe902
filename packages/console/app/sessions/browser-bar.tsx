import type { SessionEvent, SessionSummary } from "@yamkit/surface";
import { type ReactNode, useState } from "react";
import { call } from "../api.ts";
import { report } from "../link.ts";
import { FormDialog } from "../parts.tsx";
import { useSnapshot } from "./outline.tsx";

interface Props {
  readonly session: SessionSummary;
  readonly events: readonly SessionEvent[];
  readonly picture: string | undefined;
}

/** What a screencast leaves out: the address, the browser's own buttons, and its dialogs. */
export function BrowserBar({ session: { id, target, driver }, events, picture }: Props): ReactNode {
  const isDriving = driver?.kind === "person";
  const [isSaving, setSaving] = useState(false);
  // Only a look tells the broker where a person's clicks have led.
  useSnapshot(id, isDriving ? picture : undefined);
  const act = (action: string, value?: string) => call("act", { session: id, action, value });
  const button = (action: string, label: string, sign = label) => (
    <button type="button" aria-label={label} disabled={!isDriving} onClick={() => void act(action).catch(report)}>
      {sign}
    </button>
  );
  const last = events.findLast(
    ({ kind, text, outcome }) => kind === "dialog" || (outcome === "ok" && /^(?:accept|dismiss)/.test(text)),
  );

  return (
    <>
      <form
        className="bar"
        onSubmit={(event) => {
          event.preventDefault();
          act("navigate", new FormData(event.currentTarget).get("address") as string).catch(report);
        }}
      >
        {button("back", "Back", "←")}
        {button("reload", "Reload", "↻")}
        <input
          key={target}
          name="address"
          aria-label="Address"
          defaultValue={target}
          readOnly={!isDriving}
          autoComplete="off"
          spellCheck={false}
        />
        <button type="button" disabled={!isDriving} onClick={() => setSaving(true)}>
          Save sign-in
        </button>
      </form>
      {last?.kind === "dialog" && (
        <p role="alert" className="banner">
          <span>The page asks: {last.text}</span>
          {button("accept", "Accept")}
          {button("dismiss", "Dismiss")}
        </p>
      )}
      {isSaving && (
        <FormDialog
          title="Save this sign-in"
          action="Save"
          onSubmit={(field) => act("saveState", field("name"))}
          onClose={() => setSaving(false)}
        >
          <p>
            A flow can start from it with <code>state: NAME</code>, and an agent with <code>--allow-state NAME</code>.
          </p>
          <label>
            Name
            <input name="name" required autoComplete="off" />
          </label>
        </FormDialog>
      )}
    </>
  );
}
