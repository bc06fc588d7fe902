import { isCell } from "./roles.ts";
import { listAncestors, type SceneNode, type Scene } from "./scene.ts";

type Pairs = readonly (readonly [string, string])[];

/** The labelled data of a scene that a reply shows some of: table rows by their columns, and values by their names. */
export function recordsShownIn(reply: string, scene: Scene): unknown[] {
  const headers = new Map<SceneNode | undefined, string[]>();

  const inRow = (row: SceneNode): Pairs => {
    const cells = row.children.filter(isCell);
    const texts = cells.map((cell) => scene.textOf(cell));
    const table = listAncestors(row).find(({ role }) => /table|grid/.test(role));
    if (cells.length === 2 && cells[0]?.role !== cells[1]?.role) return [[texts[0] ?? "", texts[1] ?? ""]];
    const names = headers.get(table);
    if (!names) headers.set(table, texts);
    return names ? texts.map((text, column) => [names[column] ?? "", text]) : [];
  };

  const among = (parts: readonly SceneNode[]): Pairs =>
    parts.flatMap((part, index): Pairs => {
      const next = parts[index + 1];
      if (part.value !== undefined) return [[part.name, part.value]];
      return next && (part.role === "term" || part.name.endsWith(":")) ? [[part.name, scene.textOf(next)]] : [];
    });

  return [undefined, ...scene.nodes].flatMap((part) => {
    const pairs = part?.role === "row" ? inRow(part) : among(part?.children ?? scene.roots);
    const isShown = pairs.some(([, value]) => value.length > 2 && reply.includes(value.slice(0, 40)));
    if (!isShown) return [];
    const record = Object.fromEntries(pairs.map(([name, value]) => [name.replace(/[\s:*]+$/, ""), value]));
    const owner = part?.role === "row" ? "" : part?.name || part?.parent?.name;
    return [owner ? { [owner]: record } : record];
  });
}
