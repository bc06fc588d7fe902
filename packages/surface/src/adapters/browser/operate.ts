import { setTimeout as sleep } from "node:timers/promises";
import { type SurfaceAction, SurfaceError } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import type { Page } from "playwright-core";
import { oneLine, quote } from "../../scene/quote.ts";
import { parseChord } from "../../session/keys.ts";
import { ask, type Located, withHandle } from "./frames.ts";
import { nothingDone } from "../../errors.ts";

/** How long something that is in the way is given to go. */
const PATIENCE_MS = 500;

/** A longer text is put in at once, and not key by key. */
const MAX_KEYS = 200;

/** An action on an element. */
export interface Operation extends Located {
  readonly page: Page;
  readonly value: string;
  readonly row: SurfaceAction["row"];
}

const refused = (reason: string) => nothingDone("NOT_ACTIONABLE", `The element cannot be used: ${reason}.`);
const stale = () => nothingDone("STALE_REFERENCE", "The element changed at the last moment.");

/** Waits a moment for an element to be free, and with `moves`, puts the pointer on it. */
async function reach({ page, frame, id, row }: Operation, { moves = false, willPress = false } = {}): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  let aim = await ask(frame, "aim", id, row, willPress);
  while ("refusal" in aim && Date.now() < deadline)
    aim = await sleep(50).then(() => ask(frame, "aim", id, row, willPress));
  if ("isStale" in aim) throw stale();
  if ("refusal" in aim) throw refused(oneLine(aim.refusal));
  if (!frame.parentFrame()) return moves ? page.mouse.move(aim.x, aim.y) : undefined;

  // Playwright knows where a frame is drawn, and sees what the pages around it have put on top.
  await withHandle({ frame, id: aim.target }, (handle) => handle.hover({ timeout: PATIENCE_MS + 300 })).catch(
    (error: unknown) => {
      const cover = /(<\w.*?>).* intercepts pointer events/.exec(describeError(error))?.[1];
      throw error instanceof SurfaceError
        ? error
        : refused(cover ? `its frame is covered by ${quote(cover)}` : "its frame cannot be brought into view");
    },
  );
}

async function press(operation: Operation, button: "left" | "right", clicks: number): Promise<void> {
  const { page, frame } = operation;
  for (let attempt = 1; ; attempt++) {
    await reach(operation, { moves: true, willPress: true });
    for (let clickCount = 1; clickCount <= clicks; clickCount++) {
      await page.mouse.down({ button, clickCount });
      await page.mouse.up({ button, clickCount });
    }
    // If the document is gone, the click navigated, and so it landed.
    const verdict = await ask(frame, "verdict").catch(() => "landed");
    if (verdict === "landed") return;
    if (verdict === "stale") throw stale();
    if (attempt === 3) throw refused("it moves away from the pointer, or something covers it when the pointer comes");
  }
}

/** Playwright's message is a line of cause and then a log. */
function explained(error: unknown): never {
  if (error instanceof SurfaceError) throw error;
  const cause =
    describeError(error)
      .split("\n", 1)[0]
      ?.replace(/^\S+: (?:Error: )?/, "") ?? "";
  if (/closed|destroyed|crashed/i.test(cause)) throw error;
  throw refused(cause.includes("not an <input>") ? "it is no text field" : cause);
}

/** The items of a value that is a JSON list, or else the value alone. */
function itemsIn(value: string): string[] {
  try {
    const items: unknown = JSON.parse(value);
    return Array.isArray(items) ? items.map(String) : [value];
  } catch {
    return [value];
  }
}

/** Presses a chord in whatever has the keyboard. */
export async function pressKeys({ keyboard }: Page, chord: string): Promise<void> {
  const { modifiers, key } = parseChord(chord);
  if (/^[ -~]+$/.test(key)) await keyboard.press([...modifiers, key].join("+"));
  else await keyboard.type(key);
}

/** Types into whatever has the keyboard. */
export async function typeText(page: Page, text: string): Promise<void> {
  if (text.length > MAX_KEYS) return page.keyboard.insertText(text);
  for (const [index, piece] of text.split(/(\n)/).filter(Boolean).entries()) {
    // No person is as quick with Enter, and some pages take in what was typed only on their next frame.
    if (index > 0) await ask(page.mainFrame(), "rest", 1).catch(() => {});
    await page.keyboard.type(piece);
  }
}

async function focus(operation: Operation): Promise<void> {
  await reach(operation);
  if (!(await ask(operation.frame, "focus", operation.id))) throw refused("it takes no keyboard input");
}

/** A field may put a value into its own format, but must not make another of it. */
function isFormOf(held: string, given: string): boolean {
  const [letters, wanted] = [held, given].map((text) => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase()) as [
    string,
    string,
  ];
  if (!/^-?\d+(?:\.\d+)?$/.test(given)) return wanted === "" ? letters === "" : letters.includes(wanted);
  const amounts = [held.replace(/[^\d.-]/g, ""), held.replace(/[^\d,-]/g, "").replace(",", ".")];
  const isPhoneOrCard = wanted === given && (letters === wanted || (wanted.length >= 7 && letters.endsWith(wanted)));
  return isPhoneOrCard || amounts.some((amount) => amount !== "" && Number(amount) === Number(given));
}

function notTaken(held: string, given: string): SurfaceError {
  const advice = "It may limit or change what is typed, and a snapshot shows what it holds.";
  return new SurfaceError(
    "NOT_ACTIONABLE",
    `The field did not take the value: it holds ${held.length} characters, of ${given.length}. ${advice}`,
  );
}

/** What an element holds now, or nothing if it is no field or is gone. */
const heldBy = ({ frame, id }: Located) => ask(frame, "valueOf", id).catch(() => undefined);

/** What each action does to an element. */
export const OPERATIONS: Record<string, (operation: Operation, onto: () => Located) => Promise<void>> = {
  click: (operation) => press(operation, "left", 1),
  doubleClick: (operation) => press(operation, "left", 2),
  rightClick: (operation) => press(operation, "right", 1),
  hover: (operation) => reach(operation, { moves: true }),

  async fill(operation) {
    const { value } = operation;
    await reach(operation);
    await withHandle(operation, (handle) => handle.fill(value, { force: true })).catch(explained);
    const held = await heldBy(operation);
    if (held && !isFormOf(held.value, value)) throw notTaken(held.value, value);
  },

  async type(operation) {
    const { page, value } = operation;
    await focus(operation);
    await typeText(page, value);
    // Enter or a comma may empty a field, and the boxes of a code pass the keyboard on.
    const held = /[\p{Cc},]/u.test(value) ? undefined : await heldBy(operation);
    if (held?.hasFocus && held.value !== "" && !isFormOf(held.value, value) && !held.value.includes(value))
      throw notTaken(held.value, value);
  },

  async press(operation) {
    parseChord(operation.value);
    await focus(operation);
    await pressKeys(operation.page, operation.value);
  },

  async select(operation) {
    await reach(operation);
    const indexes = await ask(operation.frame, "options", operation.id, itemsIn(operation.value));
    if (typeof indexes === "string") throw refused(oneLine(indexes));
    await withHandle(operation, (handle) =>
      handle.selectOption(
        indexes.map((index) => ({ index })),
        { force: true },
      ),
    ).catch(explained);
    const kept = await ask(operation.frame, "chosen", operation.id).catch(() => undefined);
    if (kept && !indexes.every((index) => kept.includes(index)))
      throw new SurfaceError(
        "NOT_ACTIONABLE",
        "The option was chosen, and the page at once chose another. Look at what that did.",
      );
  },

  async drag(operation, onto) {
    const { mouse } = operation.page;
    const target = onto();
    await reach(operation, { moves: true });
    await mouse.down();
    // The first move starts the drag, and the second is the one that the drop zone sees.
    const move = () => withHandle(target, (handle) => handle.hover({ force: true, timeout: PATIENCE_MS }));
    await move()
      .then(move)
      .catch(explained)
      .finally(() => mouse.up());
  },

  async upload(operation) {
    const choosing = operation.page.waitForEvent("filechooser", { timeout: 2000 }).catch(() => undefined);
    await press(operation, "left", 1);
    const chooser = await choosing;
    if (!chooser) throw new SurfaceError("NOT_ACTIONABLE", "The element was clicked, but it asked for no file.");
    await chooser.setFiles(itemsIn(operation.value)).catch(explained);
  },
};
