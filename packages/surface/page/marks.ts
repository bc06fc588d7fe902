// State that a page shows only by its looks: a class, an icon or a colour. Each becomes a state, and leaves names alone.
import type { PageNode } from "../src/adapters/browser/page-api.ts";
import { isControl } from "../src/scene/roles.ts";
import { findShownIcon } from "./icons.ts";

/** With `hint=` or `icon=` before it, a word must fit the 30 characters that a scene allows a state. */
const MAX_WORD_LENGTH = 24;

/** The `app-` and the `sidebar-` in `app-sidebar-item`. */
const LEADING_WORD = /[^-]*-/gy;

/** Such as `active`, `is-selected`, `tab--current`, `Mui-checked` or a CSS module's `Tab_active__x1Y2z`. */
const STATE_CLASS = /^(?:[\w-]*[-_])?(active|selected|checked|current|chosen|pressed)(?:__[\w-]+)?$|^(?:is-)?(on)$/;
const NEGATED_CLASS = /(?:^|[-_])(?:not?|non|un|in|has|text|bg|border|fill|stroke)[-_]+[a-z]+$/;
const STATE_WORD = /active|selected|checked|current|chosen|pressed|\bon\b/;
const CLASS_STATE = /^(?:active|selected|checked|current|chosen|pressed|on)$/;

/** An element that declares its state has no need of a guess from its classes. */
const DECLARES_STATE =
  "input, textarea, select, [aria-checked], [aria-selected], [aria-pressed], [aria-current], [aria-expanded]";

/** Icons that say how a thing stands. Any other icon in a control only pictures the control's words. */
const STATUS_ICON =
  /^icon=(?:.*[-_])?(?:check|checkmark|checked|tick|done|warning|alert|error|exclamation|lock|sort|asc|desc)(?:[-_]|$)/i;

/** A `content` that draws a tick. */
const TICK = /^"\s*[✓✔☑✅]/u;

/** A dot that shows a status is between these many pixels each way. */
const DOT_SIDE = { min: 6, max: 32 };

/** Such as `rgb(204, 0, 0)`. A colour that lets anything through is written `rgba(…)`. */
const OPAQUE_COLOUR = /^rgb\((\d+), (\d+), (\d+)\)$/;

/** What the browser paints a button that has no style. */
const DEFAULT_BUTTON_COLOUR = "#efefef";

/** Adds the states that a node does not have yet. */
export function addStates(node: PageNode, states: readonly string[]): void {
  if (states.length > 0) node.states = [...new Set([...(node.states ?? []), ...states])];
}

/** A state with a value, such as `hint=trash`. */
function formatState(key: string, word: string): string {
  return `${key}=${word.replace(/[^\w#-]+/g, "-").slice(0, MAX_WORD_LENGTH)}`;
}

/**
 * A hint that is too long first loses the words that it shares with what is around it. This one is `outline-item-delete`:
 *
 *     <div class="app-sidebar-outline"><button id="app-sidebar-outline-item-delete"></button></div>
 */
export function formatHint(hint: string, element: Element): string {
  const around = hint.length > MAX_WORD_LENGTH ? element.parentElement?.closest("[id], [class]") : undefined;
  const names = around ? [around.id, ...around.classList] : [];
  let dropped = "";
  for (const word of hint.match(LEADING_WORD) ?? []) {
    const fits = hint.length - dropped.length <= MAX_WORD_LENGTH;
    if (fits || !names.some((name) => `${name}-`.startsWith(dropped + word))) break;
    dropped += word;
  }
  return formatState("hint", hint.slice(dropped.length));
}

/** The state that an element's classes name, as `selected` in `class="plan selected"`. */
export function readClassStates(element: Element): string[] {
  const classes = element.getAttribute("class");
  if (!classes || !STATE_WORD.test(classes) || element.matches(DECLARES_STATE)) return [];
  return [...element.classList]
    .filter((name) => !NEGATED_CLASS.test(name))
    .flatMap((name) => STATE_CLASS.exec(name)?.slice(1).filter(Boolean) ?? []);
}

/** What an element with no text shows: `icon=check`, or `color=#cc0000` for a plain dot. */
export function readPicture(element: Element, style: CSSStyleDeclaration): string | undefined {
  const icon = findShownIcon(element);
  if (icon) return formatState("icon", icon);
  if (element.hasChildNodes()) return undefined;
  const colour = readColour(element, style);
  return colour && style.opacity !== "0" && isDot(element) ? colour : undefined;
}

function isDot(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) >= DOT_SIDE.min && Math.max(width, height) <= DOT_SIDE.max;
}

/** The colour that an element is painted in, as a state. */
export function readColour(element: Element, style = getComputedStyle(element)): string | undefined {
  const paint = element instanceof SVGGeometryElement ? style.fill : style.backgroundColor;
  const channels = OPAQUE_COLOUR.exec(paint)?.slice(1);
  if (!channels) return undefined;
  const colour = `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
  return colour === DEFAULT_BUTTON_COLOUR ? undefined : formatState("color", colour);
}

/** The tick that a style sheet draws beside a choice, as `.chosen::after { content: "✓" }` does. */
export function readDrawnTick(element: Element): string[] {
  const hasTick = ["::before", "::after"].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    return (
      TICK.test(style.content) && style.visibility === "visible" && style.opacity !== "0" && style.display !== "none"
    );
  });
  return hasTick ? ["icon=check"] : [];
}

/** The marks on some content that has become a name, and so has no lines of its own. */
export function collectMarks(content: readonly PageNode[]): string[] {
  return content
    .filter((node) => !isControl(node) || node.role === "clickable")
    .flatMap((node) => [...(node.states ?? []).filter(isMark), ...collectMarks(node.children ?? [])]);
}

function isMark(state: string): boolean {
  return /^(?:icon|color)=/.test(state) || CLASS_STATE.test(state);
}

/** Whether a mark inside a control says more than the control's words do. */
export function showsStatus(mark: string): boolean {
  return STATUS_ICON.test(mark) || CLASS_STATE.test(mark);
}
