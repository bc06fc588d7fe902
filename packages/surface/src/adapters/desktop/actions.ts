import type { Element } from "@crowecawcaw/xa11y";
import { SurfaceError } from "@yamkit/core";
import type { ActionHandlers } from "../../protocol/actions.ts";
import { parseChord } from "../../protocol/chords.ts";
import type { DesktopInput } from "./input.ts";

/** An action, with the accessibility library's elements in place of ids. */
export interface DesktopAction {
  readonly name: string;
  readonly element: Element | undefined;
  readonly onto: Element | undefined;
  readonly value: string;
}

interface Handler {
  /** It goes through the accessibility service alone, so it need not wait its turn for the keyboard and the pointer. */
  readonly worksInBackground?: true;
  /** Runs in the helper's process. */
  run(input: DesktopInput, action: DesktopAction): Promise<void>;
}

/** What an application is sent for each action. The broker reads this too, so it must not load the library. */
export const DESKTOP_ACTIONS: ActionHandlers<Handler> = {
  click: { run: (input, action) => input.click(requireElement(action)) },
  doubleClick: { run: (input, action) => input.clickWithPointer(requireElement(action), "left", 2) },
  rightClick: { run: (input, action) => input.clickWithPointer(requireElement(action), "right", 1) },
  hover: { run: (input, action) => input.hover(requireElement(action)) },
  fill: { run: (input, action) => input.fill(requireElement(action), action.value), worksInBackground: true },
  type: { run: (input, { element, value }) => input.type(element, value) },
  press: { run: (input, { element, value }) => input.press(parseChord(value), element) },
  select: { run: (input, action) => input.select(requireElement(action), action.value), worksInBackground: true },
  scroll: { run: (input, { element, value }) => input.scroll(element, value) },
  drag: { run: (input, action) => input.drag(requireElement(action), requireElement(action, "onto")) },
};

function requireElement(action: DesktopAction, key: "element" | "onto" = "element"): Element {
  const element = action[key];
  if (element) return element;
  throw new SurfaceError("INVALID_ARGUMENT", `${action.name} needs a ref.`);
}
