// Shows a Markdown checklist as something that an agent can tick and add to:
//   yam-mcp --adapter ./dist/adapter.js
//   surface_connect { "url": "checklist:todo.md" }
// Refs, diffs, search, checks, flows and the console's tree come with no more code.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type SurfaceAction,
  type SurfaceAdapter,
  type SurfaceConnection,
  SurfaceError,
  type SurfaceView,
} from "@yamkit/core";

const TASK = /^(\s*[-*] \[)([ x])(\] )(.*?)(\r?)$/i;

class Checklist implements SurfaceConnection {
  readonly actions = ["click", "type"];
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  /** A line's number will do as its id. If lines move, a ref's name no longer fits, and the session refuses it. */
  async observe(): Promise<SurfaceView> {
    const lines = await this.#lines();
    const tasks = lines.flatMap((line, index) => {
      const [, , mark, , name] = TASK.exec(line) ?? [];
      return name === undefined
        ? []
        : [{ id: String(index), role: "checkbox", name, states: mark === " " ? [] : ["checked"] }];
    });
    const open = tasks.filter(({ states }) => states.length === 0).length;
    return {
      elements: [
        { id: "tasks", role: "list", children: tasks },
        { id: "count", role: "status", name: `${open} open` },
      ],
    };
  }

  async act({ name, element, value = "" }: SurfaceAction): Promise<void> {
    const lines = await this.#lines();
    if (name === "type") {
      lines.splice(lines.findLastIndex((line) => TASK.test(line)) + 1, 0, `- [ ] ${value.replace(/\s+/g, " ").trim()}`);
    } else {
      const [, before, mark, ...after] = TASK.exec(lines[Number(element)] ?? "") ?? [];
      if (before === undefined) throw new SurfaceError("NOT_ACTIONABLE", "Only a task can be clicked.");
      lines[Number(element)] = [before, mark === " " ? "x" : " ", ...after].join("");
    }
    await writeFile(this.#file, lines.join("\n"));
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  async #lines(): Promise<string[]> {
    const text = await readFile(this.#file, "utf8").catch(() => {
      throw new SurfaceError("TARGET_UNREACHABLE", "There is no such checklist in the working folder.");
    });
    return text.split("\n");
  }
}

const adapter: SurfaceAdapter = {
  name: "checklist",
  accepts: ({ url }) => url?.startsWith("checklist:") === true,
  availability: () =>
    Promise.resolve({ isAvailable: true, detail: 'Connect with a url such as "checklist:todo.md". type adds a task.' }),

  async open({ url = "" }, { cwd }) {
    // An adapter guards its own kind of target: an agent must not reach other files through it.
    const name = /^checklist:([\w -]+\.md)$/.exec(url)?.[1];
    if (name === undefined)
      throw new SurfaceError("PERMISSION_REQUIRED", "A checklist is a .md file in the working folder itself.");
    const checklist = new Checklist(join(cwd, name));
    await checklist.observe();
    return checklist;
  },
};

export default adapter;
