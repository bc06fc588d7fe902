import { STATUS_CODES } from "node:http";
import { type Content, REDACTED, type SurfaceElement } from "@yamkit/core";
import type { HttpReply } from "@yamkit/openapi";
import { visit } from "jsonc-parser";

const MOST_ELEMENTS = 30_000;
const DEEPEST = 100;

/** Headers that say nothing about the answer. */
const PLUMBING =
  /^(?:connection|keep-alive|date|transfer-encoding|content-(?:length|encoding|security-policy)|vary|server|strict-transport-security|x-(?:powered-by|content-type-options|frame-options|xss-protection)|access-control-.*)$/;

/** The names of fields that hold passwords. */
export const PASSWORD_NAME = /^(?:.*(?:password|passphrase|passwd)|pwd|pass|pin)$/i;

interface Node extends SurfaceElement {
  readonly children: Node[];
}

class TooLarge extends Error {}

/** A reply as elements. JSON keeps its numbers as they were written. */
export function responseTree(
  id: string,
  { status, headers }: HttpReply,
  content: Content | undefined,
): { element: SurfaceElement; isPartial: boolean } {
  let count = 0;
  const node = (role: string, name: string | undefined, value?: string): Node => {
    if (++count > MOST_ELEMENTS) throw new TooLarge();
    const isPassword = value !== undefined && PASSWORD_NAME.test(name ?? "") && !/^(?:true|false|null)$/.test(value);
    return { id: `${id}.${count}`, role, name, value, secrecy: isPassword ? "concealed" : undefined, children: [] };
  };
  const root: Node = { id, role: "response", name: `${status} ${STATUS_CODES[status] ?? ""}`.trim(), children: [] };
  for (const [name, value = ""] of Object.entries(headers))
    if (!PLUMBING.test(name)) root.children.push(node("header", name, name === "set-cookie" ? REDACTED : value));

  try {
    if (content?.type !== "text") {
      if (content)
        root.children.push(node("text", `(${content.type === "image" ? "an image" : "binary data"}, not shown)`));
    } else if (isJson(content.text)) {
      addJson(content.text, root, node);
    } else {
      for (const [line] of content.text.matchAll(/[^\r\n]+/g)) if (line.trim()) root.children.push(node("text", line));
    }
    return { element: root, isPartial: false };
  } catch (error) {
    if (error instanceof TooLarge) return { element: root, isPartial: true };
    throw error;
  }
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

function addJson(
  text: string,
  root: Node,
  node: (role: string, name: string | undefined, value?: string) => Node,
): void {
  const open: Node[] = [];
  let key: string | undefined;
  const add = (child: Node) => {
    (open.at(-1) ?? root).children.push(child);
    key = undefined;
    return child;
  };
  const begin = (child: Node) => {
    if (open.push(child) > DEEPEST) throw new TooLarge();
  };
  visit(text, {
    onObjectProperty: (name) => void (key = name),
    onObjectBegin: () => begin(open.length === 0 ? root : add(node(key === undefined ? "listitem" : "group", key))),
    onArrayBegin: () => begin(add(node("list", key))),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue(value: unknown, offset, length) {
      const written = typeof value === "string" ? value : text.slice(offset, offset + length);
      add(key === undefined ? node("listitem", written) : node("field", key, written));
    },
  });
}
