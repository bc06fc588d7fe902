import { isField } from "../scene/roles.ts";
import type { SceneNode } from "../scene/scene.ts";
import { withDeadline } from "../system/deadline.ts";
import type { Session } from "./session.ts";

const READ_MS = 10_000;

/** All the text of an editor, without secrets. A scene has only the lines that are drawn. Other nodes give nothing. */
export async function readEditor(node: SceneNode, { connection, secrets }: Session): Promise<string | undefined> {
  if (!connection.editorText || !isField(node) || node.isSecret) return undefined;
  const text = await withDeadline(READ_MS, connection.editorText(node.id), "TIMEOUT", "The editor does not answer.");
  return text && secrets.inLines(text.split("\n")).join("\n");
}
