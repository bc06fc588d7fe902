import type { LiveFrame, RawInput } from "@yamkit/core";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { handleLeaveKey } from "./leave.ts";

const BUTTONS = ["left", "middle", "right"] as const;

/** The keys that type no text, as `KeyboardEvent.key` names them: `Enter`, `ArrowUp`, `F5`. */
const NAMED_KEY = /^(?:Enter|Tab|Escape|Backspace|Delete|Insert|Home|End|Page(?:Up|Down)|Arrow\w+|F\d+)$/;

interface Props {
  readonly picture: LiveFrame & { readonly kind: "image" };
  /** Absent while the person only watches. */
  readonly send: ((input: RawInput) => void) | undefined;
}

/** A page or a window. An unseen text field lies over it, since only a field gets pasted and composed text. */
export function Screen({ picture: { data, mimeType, width, height }, send }: Props): ReactNode {
  const toTargetPoint = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const box = currentTarget.getBoundingClientRect();
    return { x: ((clientX - box.x) * width) / box.width, y: ((clientY - box.y) * height) / box.height };
  };
  const pointer = (phase: "move" | "down" | "up") => (event: MouseEvent) =>
    send?.({
      kind: "pointer",
      phase,
      ...toTargetPoint(event),
      button: BUTTONS[event.button] ?? "left",
      clicks: Math.max(1, event.detail),
    });
  const sendTypedText = (field: HTMLTextAreaElement) => {
    if (field.value !== "") send?.({ kind: "text", text: field.value });
    field.value = "";
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const hasLeft = handleLeaveKey(event);
    if (hasLeft || event.nativeEvent.isComposing) return;
    // Any other key types into the field, and is sent from there as text.
    if (!isShortcut(event) && !NAMED_KEY.test(event.key)) return;
    event.preventDefault();
    send?.({ kind: "key", key: formatChord(event) });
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
          onWheel={(event) => send({ kind: "wheel", ...toTargetPoint(event), dx: event.deltaX, dy: event.deltaY })}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget, nativeEvent }) => {
            if (!nativeEvent.isComposing) sendTypedText(currentTarget);
          }}
          onCompositionEnd={({ currentTarget }) => sendTypedText(currentTarget)}
        />
      )}
    </div>
  );
}

function isShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // Pasting is left to this browser, which has the clipboard.
  if (key.length !== 1 || key.toLowerCase() === "v") return false;
  // AltGr comes as Control and Alt, and types a character.
  return metaKey || (ctrlKey && !altKey);
}

/** Such as `Control+Shift+Z`. */
function formatChord({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const modifiers = [ctrlKey && "Control", metaKey && "Meta", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  return [...modifiers, key].join("+");
}
