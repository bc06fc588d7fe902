import { Refusal } from "../errors.ts";
import { formatPath, getMember, isObject, type JsonObject, type JsonPath } from "../json.ts";
import { excerpt, isLookalike } from "../spelling.ts";
import type { Tool } from "../tool.ts";
import { Shape } from "../validation/shape.ts";
import { type ArgumentPath, EACH } from "./argument-path.ts";

/** A place in the arguments that a path leads to. */
export interface Slot {
  readonly path: JsonPath;
  readonly value: unknown;
  /** Absent when there is nowhere to put a value, such as inside a string. */
  readonly set?: (value: unknown) => void;
}

/** Every place that a path leads to. An absent one is a slot with no value. */
export function findSlots(
  tool: Tool,
  args: JsonObject,
  { keys, exists }: Pick<ArgumentPath, "keys" | "exists">,
): Slot[] {
  const visit = (slot: Slot, shape: Shape, keysLeft: readonly string[]): Slot[] => {
    const [key, ...rest] = keysLeft;
    if (key === undefined) return [slot];
    const { value, path } = slot;
    const nowhere: Slot = { path: [...path, ...keysLeft], value: undefined };

    if (Array.isArray(value) || (key === EACH && isObject(value))) {
      const names = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
      if (names.length === 0) return [nowhere];
      const remaining = key === EACH ? rest : keysLeft;
      return names.flatMap((name) => visit(memberSlot(value, name, path), shape.at(name), remaining));
    }
    if (isObject(value)) {
      refuseLookalikes(value, key, shape, path);
      return visit(memberSlot(value, key, path), shape.at(key), rest);
    }
    if (value === undefined && key !== EACH && slot.set) return visit(newMemberSlot(slot, key), shape.at(key), rest);
    if (value !== undefined && exists) {
      throw denied(`The policy has a rule inside "${excerpt(formatPath(path))}", so it must be an object.`);
    }
    return [nowhere];
  };
  return visit({ path: [], value: args }, Shape.of(tool.inputSchema), keys);
}

function memberSlot(parent: object, name: string | number, parentPath: JsonPath): Slot {
  return {
    path: [...parentPath, name],
    value: getMember(parent, name),
    set(member) {
      (parent as JsonObject)[name] = member;
    },
  };
}

/** A member of an object that is not there yet. Setting the member creates the object. */
function newMemberSlot(parent: Slot, name: string): Slot {
  return { path: [...parent.path, name], value: undefined, set: (member) => parent.set?.({ [name]: member }) };
}

/** A rule for `amount` would be of no use if the API took an unchecked `Amount` beside it. */
function refuseLookalikes(object: JsonObject, key: string, shape: Shape, path: JsonPath): void {
  const lookalike = Object.keys(object).find(
    (name) => name !== key && isLookalike(name, key) && !shape.names.includes(name),
  );
  if (lookalike === undefined) return;
  const given = excerpt(formatPath([...path, lookalike]));
  const ruled = excerpt(formatPath([...path, key]));
  throw denied(`"${given}" could be read as "${ruled}", which the policy has a rule for. Leave it out.`);
}

function denied(message: string): Refusal {
  return new Refusal("denied", message, "argument rule");
}
