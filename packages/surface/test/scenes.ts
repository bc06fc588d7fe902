import { Scene } from "../src/scene/scene.ts";

const ELEMENT = /^\s*(\w+)?(?:#([\w-]+))?(?:"([^"]*)")?(?:="([^"]*)")?(?:\[([^\]]*)\])?/;

/**
 * A scene from a short notation. An element is `role#id"name"="value"[state attribute=value](children)`, with any piece
 * left out. With no role it is text, and with no id it gets one from its place. `secret` and `partial` stand among the states.
 *
 *     list(listitem("Milk" checkbox#milk[checked] button[icon=trash]))
 */
export function parseScene(source, view = {}) {
  let rest = source;

  function take(token) {
    rest = rest.trimStart();
    const isNext = rest.startsWith(token);
    if (isNext) rest = rest.slice(token.length);
    return isNext;
  }

  function readElement(place) {
    const [whole, role = "text", id = place, name, value, brackets = ""] = ELEMENT.exec(rest);
    if (whole.trim() === "") throw new Error(`Cannot read a tree at: ${rest}`);
    rest = rest.slice(whole.length);
    const words = brackets.split(" ").filter(Boolean);
    return {
      id,
      role,
      name,
      value,
      states: words.filter((word) => !/=|^secret$|^partial$/.test(word)),
      attributes: Object.fromEntries(words.filter((word) => word.includes("=")).map((word) => word.split("="))),
      secrecy: words.includes("secret") ? "concealed" : undefined,
      isPartial: words.includes("partial"),
      children: take("(") ? readChildren(id) : undefined,
    };
  }

  function readChildren(parent) {
    const elements = [];
    while (!take(")") && rest !== "") elements.push(readElement(`${parent}.${elements.length}`));
    return elements;
  }

  return new Scene({ ...view, elements: readChildren("root") });
}

/** Lines of an outline as indented text. A star marks a line that has a ref. */
export function formatLines(lines) {
  return lines.map(({ depth, text, hasRef }) => `${"  ".repeat(depth)}${text}${hasRef ? " *" : ""}`);
}
