/** Calls a tool, and gives its reply. */
export type CallTool = (name: string, args?: object) => Promise<{ text: string }>;

/** A line of a snapshot, or of the changes that an action made: `  - button "Save" [r3]`. */
const ELEMENT_LINE = /^ *[-+~] /;
const REF = / \[(r\d+)\]/;

/** The ref on the first line that holds `text`. With `row`, the search starts at the first line that holds that. */
export function findRef(reply: string, text: string, row = ""): string | undefined {
  const lines = reply.split("\n").filter((line) => ELEMENT_LINE.test(line));
  const start = lines.findIndex((line) => line.includes(row));
  if (start === -1) return undefined;
  const found = lines.slice(start).find((line) => line.includes(text) && REF.test(line));
  return found?.match(REF)?.[1];
}

/** Opens a session, and gives a method for each tool. `replies` is the list that `tool` adds every reply to. */
export async function openSession(target: object, tool: CallTool, replies: readonly string[]) {
  const { text: first } = await tool("surface_connect", target);
  const id = /^session: (\w+)/.exec(first)?.[1];
  if (!id) throw new Error(first);

  const method = (verb: string) => async (args?: object) =>
    (await tool(`surface_${verb}`, { session: id, ...args })).text;
  const act = method("act");
  return {
    id,
    first,
    /** The latest ref that the agent was shown for a text. See {@link findRef}. */
    ref: (text: string, row?: string): string => {
      for (const reply of replies.toReversed()) {
        const ref = findRef(reply, text, row);
        if (ref) return ref;
      }
      throw new Error(`No ref for ${text} in:\n${replies.join("\n---\n")}`);
    },
    act: (action: string, ref?: string, value?: unknown, intent?: string) => act({ action, ref, value, intent }),
    steps: (...steps: [action: string, ref?: string, value?: unknown][]) =>
      act({ steps: steps.map(([action, ref, value]) => ({ action, ref, value })) }),
    screenshot: (ref?: string) => tool("surface_screenshot", { session: id, ref }),
    snapshot: method("snapshot"),
    read: method("read"),
    check: method("check"),
    request: method("request"),
    control: method("control"),
    describe: method("describe"),
    events: method("events"),
    capabilities: method("capabilities"),
    close: method("close"),
    trajectory: method("trajectory"),
  };
}
