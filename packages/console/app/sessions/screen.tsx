import type { LiveFrame, RawInput } from "@yamkit/core";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { leavesView } from "./leave.ts";

const BUTTONS = ["left", "middle", "right"] as const;
const NAMED_KEY = /^(?:Enter|Tab|Escape|Backspace|Delete|Insert|Home|End|Page(?:Up|Down)|Arrow\w+|F\d+)$/;

interface Props {
  readonly picture: LiveFrame & { readonly kind: "image" };
  /** Absent while the person only watches. */
  readonly send: ((input: RawInput) => void) | undefined;
}

/** A page or a window. An unseen text field lies over it, since only a field gets pasted and composed text. */
export function Screen({ picture: { data, mimeType, width, height }, send }: Props): ReactNode {
  const pointOf = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const box = currentTarget.getBoundingClientRect();
    return { x: ((clientX - box.x) * width) / box.width, y: ((clientY - box.y) * height) / box.height };
  };
  const pointer = (phase: "move" | "down" | "up") => (event: MouseEvent) =>
    send?.({
      kind: "pointer",
      phase,
      ...pointOf(event),
      button: BUTTONS[event.button] ?? "left",
      clicks: Math.max(1, event.detail),
    });
  const flush = (field: HTMLTextAreaElement) => {
    if (field.value !== "") send?.({ kind: "text", text: field.value });
    field.value = "";
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    // AltGr comes as Control and Alt, and types a character. Pasting is done here, where the clipboard is.
    const isShortcut = key.length === 1 && (metaKey || (ctrlKey && !altKey)) && key.toLowerCase() !== "v";
    if (leavesView(event) || event.nativeEvent.isComposing || !(isShortcut || NAMED_KEY.test(key))) return;
    event.preventDefault();
    const modifiers = [ctrlKey && "Control", metaKey && "Meta", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
    send?.({ kind: "key", key: [...modifiers, key].join("+") });
  };

  return (
    <div className="screen">
      <img alt="The session's screen" src={`data:${mimeType};base64,${data}`} />
      {send && (
        <textarea
          aria-label="Live view. Keys go to the session. F6 leaves it."
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onMouseMove={pointer("move")}
          onMouseDown={pointer("down")}
          onMouseUp={pointer("up")}
          onContextMenu={(event) => event.preventDefault()}
          onWheel={(event) => send({ kind: "wheel", ...pointOf(event), dx: event.deltaX, dy: event.deltaY })}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget, nativeEvent }) => nativeEvent.isComposing || flush(currentTarget)}
          onCompositionEnd={({ currentTarget }) => flush(currentTarget)}
        />
      )}
    </div>
  );
}
