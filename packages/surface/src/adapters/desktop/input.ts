import { setTimeout as sleep } from "node:timers/promises";
import { type Element, inputSim } from "@crowecawcaw/xa11y";
import { SurfaceError } from "@yamkit/core";
import { quote } from "../../scene/quote.ts";
import { type Chord, parseChord } from "../../session/keys.ts";
import { OFF_SCREEN } from "./layout.ts";
import { choicesIn, isPassword, type Tree } from "./tree.ts";
import { nothingDone } from "../../errors.ts";

const FRONT_MS = 600;
const KEY_MS = 60;

/** The turns of the wheel, across and down, for each direction. */
const TURNS: Record<string, [number, number]> = {
  up: [0, -3],
  down: [0, 3],
  left: [-3, 0],
  right: [3, 0],
  top: [0, -300],
  bottom: [0, 300],
};

/** GTK selects all of a one-line field that is given the keyboard, and the next key would replace its text. */
async function focus(element: Element | undefined): Promise<void> {
  await element?.focus();
  const end = Array.from(element?.value ?? "").length;
  if (element?.role === "text_field" && end > 0) await element.selectText(end, end);
}

/**
 * Operates an application. The accessibility service does it where it can, since that reaches no other application.
 * The keyboard and the pointer are used only while this one is in front.
 */
export class DesktopInput {
  /** What it has typed into password fields. */
  readonly passwords: string[] = [];
  readonly #tree: Tree;
  readonly #look: () => Promise<Tree>;
  readonly #windows: () => Promise<Element[]>;
  #hasBegun = false;

  constructor(tree: Tree, windows: () => Promise<Element[]>, look: () => Promise<Tree>) {
    this.#look = look;
    this.#tree = tree;
    this.#windows = windows;
  }

  async do(action: string, element: Element | undefined, value: string, onto: () => Element): Promise<void> {
    if (action === "type") return this.type(element, value);
    if (action === "press") return this.press(parseChord(value), element);
    if (action === "scroll") return this.#scroll(element, value);
    if (!element) throw new SurfaceError("INVALID_ARGUMENT", `${action} needs a ref.`);
    if (action === "fill") return this.#fill(element, value);
    if (action === "select") return this.#select(element, value);
    // A menu item that opens a dialog would keep GTK from answering until the dialog closes. A field's own action is Enter.
    const isPressed =
      action === "click" &&
      /^(?:button|check_box|radio_button|switch|link)$/.test(element.role) &&
      element.actions.length > 0;
    if (isPressed) return element.actions.includes("press") ? element.press() : element.toggle();

    await this.bringToFront();
    if (action === "drag") return inputSim().drag(element, onto());
    if (action === "hover") return inputSim().moveTo(element);
    return inputSim().click(element, {
      button: action === "rightClick" ? "right" : "left",
      count: action === "doubleClick" ? 2 : 1,
    });
  }

  /** The simulated keyboard has only the letters of its layout, so text goes in through the field. */
  async type(given: Element | undefined, text: string): Promise<void> {
    for (const [index, piece] of text.split(/([\n\t])/).entries()) {
      if (piece === "") continue;
      // Enter or Tab may have moved the keyboard on.
      if (index > 1) await sleep(KEY_MS);
      const field =
        (index <= 1 && given) || [...(await this.#look()).natives.values()].findLast(({ focused }) => focused);
      const isKey = index % 2 === 1 && field?.role !== "text_area";
      if (!isKey && field && isPassword(field)) this.passwords.push(piece);
      if (isKey) await this.press({ modifiers: [], key: piece === "\n" ? "Enter" : "Tab" }, field);
      else if (field?.editable) await field.typeText(piece);
      else if (/^[ -~]+$/.test(piece)) for (const key of piece) await this.press({ modifiers: [], key }, field);
      else throw this.#refused("No text field has the keyboard");
      this.#hasBegun = true;
    }
  }

  async press({ modifiers, key }: Chord, element?: Element): Promise<void> {
    await this.bringToFront();
    if (element && !element.focused) await focus(element);
    const isCapital = /^[A-Z]$/.test(key);
    const held = [...new Set([...modifiers, ...(isCapital ? ["Shift"] : [])])].map((name) =>
      name === "Control" ? "Ctrl" : name,
    );
    await inputSim().chord(isCapital ? key.toLowerCase() : key === " " ? "Space" : key, held);
    this.#hasBegun = true;
  }

  /** Returns only if one of the application's own windows has the keyboard. */
  async bringToFront(): Promise<void> {
    const { windows, natives, hasOpenMenu } = this.#tree;
    const isInFront = async () => (await this.#windows()).some(({ active }) => active);
    if ((await isInFront()) || (hasOpenMenu && (await this.#isMenuStillOpen()))) return;
    const fields = [...natives.values()].filter(({ focusable, enabled }) => focusable && enabled);
    // With no window manager there is no one to ask, but an element that takes the keyboard raises its window.
    await windows
      .at(-1)
      ?.activate()
      .catch(() => focus(fields.find(({ focused }) => focused) ?? fields.find(({ editable }) => editable) ?? fields[0]))
      .catch(() => {});
    for (const start = Date.now(); Date.now() - start < FRONT_MS; await sleep(30)) if (await isInFront()) return;
    throw this.#refused("Another application is in front, and would get the keys or the click");
  }

  async #isMenuStillOpen(): Promise<boolean> {
    const item = [...this.#tree.natives.values()].findLast(
      ({ role, raw }) => role === "menu_item" && raw.atspi_role !== "menu",
    );
    const siblings = (await (await item?.parent())?.children()) ?? [];
    return siblings.some(({ visible, bounds }) => visible && bounds !== null && bounds.x > OFF_SCREEN);
  }

  async #fill(field: Element, value: string): Promise<void> {
    if (/^(?:slider|spin_button)$/.test(field.role) && value.trim() !== "" && Number.isFinite(Number(value)))
      return field.setNumericValue(Number(value));
    if (!field.editable) throw this.#refused("The element is no text field");
    // Setting the value would leave the caret before it.
    await field.setValue("");
    if (value !== "") await field.typeText(value);
    const now = (await (await field.parent())?.children())?.find(
      ({ stableId }) => stableId !== null && stableId === field.stableId,
    );
    if (now && !isPassword(now) && (now.value ?? "") !== value)
      throw new SurfaceError(
        "NOT_ACTIONABLE",
        `The field did not take the value: it holds ${now.value?.length ?? 0} characters, of ${value.length}.`,
      );
  }

  async #select(list: Element, value: string): Promise<void> {
    const choices = await choicesIn(await list.children());
    const choice =
      choices.find(({ name }) => name?.trim() === value) ??
      choices.find(({ name }) => name?.trim().toLowerCase() === value.toLowerCase());
    if (!choice)
      throw this.#refused(`It has no such option. It has ${quote(choices.map(({ name }) => name).join(" | "), 600)}`);
    await choice.press();
  }

  async #scroll(element: Element | undefined, direction: string): Promise<void> {
    if (element && direction === "") return element.scrollIntoView();
    const turns = TURNS[direction || "down"];
    if (!turns)
      throw new SurfaceError("INVALID_ARGUMENT", `scroll takes ${Object.keys(TURNS).join(", ")}, or only a ref.`);
    const area =
      element ??
      [...this.#tree.natives.values()].find(({ role }) => /^(?:table|list|text_area)$/.test(role)) ??
      this.#tree.windows[0];
    if (!area) throw this.#refused("The application shows no window");
    await this.bringToFront();
    await inputSim().scroll(area, ...turns);
  }

  #refused(reason: string): SurfaceError {
    if (!this.#hasBegun) return nothingDone("NOT_ACTIONABLE", `${reason}.`);
    return new SurfaceError("NOT_ACTIONABLE", `${reason}. Typing stopped partway.`, { delivered: "yes" });
  }
}
