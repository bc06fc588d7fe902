import { STATUS_CODES } from "node:http";
import type { Content, SurfaceElement } from "@yamkit/core";
import { isPasswordName, REDACTED } from "@yamkit/core/internal";
import type { HttpReply } from "@yamkit/openapi";
import { visit } from "jsonc-parser";

const DEEPEST = 100;

/** Headers that say nothing about the answer. */
const PLUMBING =
  /^(?:connection|keep-alive|date|transfer-encoding|content-(?:length|encoding|security-policy)|vary|server|strict-transport-security|x-(?:powered-by|content-type-options|frame-options|xss-protection)|access-control-.*)$/;

interface Node extends SurfaceElement {
  isPartial?: boolean;
  readonly children: Node[];
}

class TooLarge extends Error {}

/** A reply as elements, and why some of it is not among them. */
export interface ResponseTree {
  readonly element: SurfaceElement;
  readonly unread?: string;
}

/** Reads a reply into at most `maxElements`. JSON keeps its numbers as they were written. */
export function responseTree(
  id: string,
  { status, headers }: HttpReply,
  content: Content | undefined,
  maxElements: number,
): ResponseTree {
  let count = 0;
  const node = (role: string, name: string | undefined, value?: string): Node => {
    if (++count > maxElements) throw new TooLarge();
    const isPassword = value !== undefined && isPasswordName(name ?? "") && !/^(?:true|false|null)$/.test(value);
    return { id: `${id}.${count}`, role, name, value, secrecy: isPassword ? "concealed" : undefined, children: [] };
  };
  const root: Node = { id, role: "response", name: `${status} ${STATUS_CODES[status] ?? ""}`.trim(), children: [] };
  for (const [name, value = ""] of Object.entries(headers))
    if (!PLUMBING.test(name)) root.children.push(node("header", name, name === "set-cookie" ? REDACTED : value));

  if (!content) return { element: root };
  if (content.type !== "text") {
    const kind = content.type === "image" ? "an image" : "binary data";
    root.children.push(node("text", `(${kind}, not shown)`));
    root.isPartial = true;
    return { element: root, unread: `The response is ${kind}, which is not read.` };
  }
  // The elements that are still being filled, from the outermost.
  const open: Node[] = [];
  try {
    if (isJson(content.text)) addJson(content.text, root, open, node);
    else
      for (const [line] of content.text.matchAll(/[^\r\n]+/g)) if (line.trim()) root.children.push(node("text", line));
    return { element: root };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    for (const unfinished of [root, ...open]) unfinished.isPartial = true;
    return { element: root, unread: "The response is partial: it is too large or too deep." };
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
  open: Node[],
  node: (role: string, name: string | undefined, value?: string) => Node,
): void {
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
