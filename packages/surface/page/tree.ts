import type { PageNode, PageTree, Reach } from "../src/adapters/browser/page-api.ts";
import { isControl } from "../src/scene/roles.ts";
import { forgetSuspects, hasSuspects } from "./declared-roots.ts";
import { forgetElements, getElement, markControl } from "./ids.ts";
import { getLook, updateLooks } from "./looks.ts";
import { addStates } from "./marks.ts";
import { findForeground } from "./modal.ts";
import { forgetChanges } from "./mutations.ts";
import { readPreformatted } from "./preformatted.ts";
import { Walk } from "./walk.ts";

const MAX_TITLE_LENGTH = 1000;

const DOCUMENT_ID = Math.random().toString(36).slice(2, 10);

/** The page as a person would meet it. While a modal is open, that is the modal alone, unless the whole is asked for. */
export function readTree(reach: Reach): PageTree {
  forgetElements();
  forgetChanges();
  forgetSuspects();
  updateLooks();
  let walk = new Walk(reach);
  let nodes = walk.read([document.documentElement]);
  // A walk that was cut short may not have come to the open dialog.
  const unseenModals = walk.isPartial ? document.querySelectorAll("dialog:modal") : [];
  const foreground = findForeground([...walk.modals, ...unseenModals]);
  if (foreground.length > 0) {
    // Pages make what is behind a modal inert, or hide it from screen readers.
    walk = new Walk(reach, { entersInert: reach.isWhole });
    nodes = walk.read(reach.isWhole ? [document.documentElement] : foreground);
    if (!reach.isWhole && nodes[0]) addStates(nodes[0], ["modal"]);
  }
  markNodes(nodes, walk.partialIds);
  for (const root of nodes) root.look = getLook(document.documentElement);
  return {
    document: DOCUMENT_ID,
    title: document.title.slice(0, MAX_TITLE_LENGTH),
    nodes,
    count: walk.count,
    isPartial: walk.isPartial,
    hasSuspects: hasSuspects(),
    sources: reach.withSources ? readPreformatted(reach.maxCharacters) : undefined,
  };
}

/** Notes which nodes of the finished tree are controls, which lack some content, and how they look. */
function markNodes(nodes: readonly PageNode[], partialIds: ReadonlySet<string>, isInHeader = false): void {
  for (const node of nodes) {
    // A grid sorts on a press on its header's title, so a press on the header may go there.
    const isHeaderTitle = isInHeader && node.role === "clickable" && node.name !== undefined;
    const takesClicks = isControl(node) || node.states?.includes("clickable");
    if (takesClicks && !isHeaderTitle) markControl(node.id);
    if (partialIds.has(node.id)) node.isPartial = true;
    if (node.role !== "text") node.look = findLook(node);
    markNodes(node.children ?? [], partialIds, isInHeader || node.role === "columnheader");
  }
}

function findLook({ id }: PageNode): number | undefined {
  const element = getElement(id);
  return element && getLook(element);
}
