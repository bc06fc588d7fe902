import { getShadowRoot } from "./dom.ts";

/** The text of each block whose spaces and line breaks are drawn, as in a `<pre>`, with its tabs, indents and empty lines. */
export function readPreformatted(maxCharacters: number): string[] {
  const texts: string[] = [];
  let room = maxCharacters;
  const pending: Element[] = [document.documentElement];
  for (let element = pending.pop(); element && room > 0; element = pending.pop()) {
    const { display, whiteSpace } = getComputedStyle(element);
    if (display === "none") continue;
    if (element instanceof HTMLElement && /pre|break-spaces/.test(whiteSpace)) {
      const text = element.innerText.slice(0, room);
      room -= text.length;
      if (text.includes("\n")) texts.push(text);
    } else {
      for (const child of element.children) pending.push(child);
      for (const child of getShadowRoot(element)?.children ?? []) pending.push(child);
    }
  }
  return texts;
}
