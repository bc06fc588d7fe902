import type { SurfaceElement } from "@yamkit/core";
import { isField, isPlain } from "./roles.ts";
import { Scene, type SceneNode } from "./scene.ts";

/**
 * The fields whose content the target may never have taken in: a comment that was typed is not one that was posted.
 * A read-only or disabled field shows the target's own value, unless it was locked after the session had edited it.
 */
export function findDrafts(scene: Scene, edited: ReadonlySet<string>): SceneNode[] {
  const isLocked = ({ states }: SceneNode) => states.includes("readonly") || states.includes("disabled");
  return scene.nodes.filter((node) => isField(node) && (!isLocked(node) || edited.has(node.id)));
}

/** A scene in which some fields keep their names, and lose their values and their choices. */
export function emptyFields(scene: Scene, fields: readonly SceneNode[]): Scene {
  if (fields.length === 0) return scene;
  const ids = new Set(fields.map(({ id }) => id));
  const isContent = (child: SurfaceElement) => child.role === "options" || isPlain(child);
  const visit = (element: SurfaceElement): SurfaceElement => {
    if (ids.has(element.id))
      return { ...element, value: undefined, children: element.children?.filter((child) => !isContent(child)) };
    return element.children ? { ...element, children: element.children.map(visit) } : element;
  };
  return new Scene({ ...scene.view, elements: scene.view.elements.map(visit) });
}
