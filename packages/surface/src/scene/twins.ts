import { isControl } from "./roles.ts";
import { listAncestors, type SceneNode, type Scene } from "./scene.ts";

const MAX_IN_A_TOOLBAR = 8;

/** The twins before and after a part. Those in its own toolbar belong to the same row, and so do not mark where that ends. */
export function neighbouringTwins(part: SceneNode, scene: Scene): SceneNode[] {
  const twins = scene.alike(part);
  const position = positionIn(twins, part);
  const before = twins.slice(Math.max(0, position - MAX_IN_A_TOOLBAR), position).reverse();
  const after = twins.slice(position + 1, position + 1 + MAX_IN_A_TOOLBAR);
  const nearest = (isNeighbour: (twin: SceneNode) => boolean) =>
    [before, after].flatMap((side) => side.find(isNeighbour) ?? []);

  const outside = nearest((twin) => !shareAToolbar(part, twin, scene));
  return outside.length > 0 ? outside : nearest((twin) => twin.attributes.icon === part.attributes.icon);
}

/** Whether two wordless controls stand side by side, with no text between them that could be a row's own. */
function shareAToolbar(a: SceneNode, b: SceneNode, scene: Scene): boolean {
  if (a.name || !isControl(a)) return false;
  const holderOf = (part: SceneNode) => listAncestors(part).find(({ children }) => children.length > 1);
  const [from, to] = a.index < b.index ? [a.end, b.index] : [b.end, a.index];
  if (to - from > 2 * MAX_IN_A_TOOLBAR || holderOf(a) !== holderOf(b)) return false;
  return scene.nodes
    .slice(from, to)
    .every((each) => each.value === undefined && (!each.name || (isControl(each) && scene.alike(each).length > 1)));
}

function positionIn(sorted: readonly SceneNode[], part: SceneNode): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.index ?? 0) < part.index) low = middle + 1;
    else high = middle;
  }
  return low;
}
