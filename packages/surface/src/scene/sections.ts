// A section is a bare container that stands among others of its kind, each under a title, as a board's columns do:
//
//     <div class="column"><div>To Do</div> <div class="cards">…</div></div>
//     <div class="column"><div>Done</div>  <div class="cards">…</div></div>
import { isControl, isPlain } from "./roles.ts";
import { countNodes, listAncestors, memoizePerScene, type Scene, type SceneNode } from "./scene.ts";

/** A title with a count, a menu and their wrappers. */
const MAX_HEADER_NODES = 24;
const MAX_TITLE_LENGTH = 80;

/** The sections of a scene, each with the nodes of its title. */
export const findSections = memoizePerScene((scene): ReadonlyMap<SceneNode, readonly SceneNode[]> => {
  const sections = new Map<SceneNode, readonly SceneNode[]>();
  for (const siblings of [scene.roots, ...scene.nodes.map(({ children }) => children)]) {
    if (siblings.length < 2) continue;
    for (const series of groupByKind(siblings.filter(couldBeSection))) {
      const titled = series.filter((node) => listTitleNodes(node, scene).length > 0);
      if (titled.length < 2 || !titled.some(hasBody)) continue;
      for (const node of titled) sections.set(node, listTitleNodes(node, scene));
    }
  }
  return sections;
});

/** The nearest section that a node is in. */
export function findSectionAround(node: SceneNode, scene: Scene): SceneNode | undefined {
  const sections = findSections(scene);
  return listAncestors(node).find((each) => sections.has(each));
}

/** The title of the nearest section that a node is in, or nothing. */
export function readSectionTitle(node: SceneNode, scene: Scene): string {
  const section = findSectionAround(node, scene);
  const title = section && findSections(scene).get(section);
  return title?.map(({ name }) => name).join(" | ") ?? "";
}

function couldBeSection({ role, children }: SceneNode): boolean {
  return role === "generic" && children.length > 0;
}

function groupByKind(nodes: readonly SceneNode[]): Iterable<SceneNode[]> {
  const groups = new Map<string, SceneNode[]>();
  for (const node of nodes) {
    const kind = `${node.attributes.tag} ${node.attributes.class?.trim().split(" ")[0]}`;
    const group = groups.get(kind) ?? [];
    group.push(node);
    groups.set(kind, group);
  }
  return groups.values();
}

/** The texts that a container's first child starts with. */
function listTitleNodes({ children: [header] }: SceneNode, scene: Scene): SceneNode[] {
  if (!header || countNodes(header) > MAX_HEADER_NODES) return [];
  const leaves = scene.within(header).filter(({ role }) => role !== "generic");
  const end = leaves.findIndex((node) => !isPlain(node) && node.role !== "heading");
  const title = end === -1 ? leaves : leaves.slice(0, end);
  return title.some(({ name }) => name.length > MAX_TITLE_LENGTH) ? [] : title;
}

/** Whether more follows the title than a value or a control, which read well enough in a flat list. */
function hasBody({ children }: SceneNode): boolean {
  const body = children.slice(1);
  const isGroup = (node: SceneNode) =>
    node.states.includes("droppable") || (node.children.length > 0 && !isControl(node));
  return body.some(isGroup) || body.filter(isControl).length > 1;
}
