import { causeOf, isObject, type JsonObject, memberOf, pointerKeys } from "@yamkit/core";
import { subschemasOf } from "../schema/subschemas.ts";
import { Unusable } from "./unusable.ts";

const LONGEST_CHAIN = 100;

/** Reads and parses another file of the spec. */
export type LoadFile = (url: URL) => Promise<{ document: unknown; base: URL }>;

/**
 * The files of a spec, and the references between them. A file is read when an operation first needs it,
 * so one that is missing or out of bounds costs only the operations that use it.
 */
export class Documents {
  readonly root: JsonObject;
  readonly #base: URL;
  readonly #loadFile: LoadFile;
  /** Files by URL, and schemas by `$id` or `$anchor`. */
  readonly #resources = new Map<string, unknown>();
  readonly #failures = new Map<string, string>();
  /** The base URL of each reference that is not relative to the root file. */
  readonly #bases = new WeakMap<object, URL>();
  readonly #targets = new Map<string, unknown>();
  readonly #sound = new WeakSet<object>();

  /** @param hasIdentifiers Whether the root may use `$id` or `$anchor`; finding them costs a walk of all of it. */
  constructor(root: JsonObject, base: URL, loadFile: LoadFile, hasIdentifiers: boolean) {
    this.root = root;
    this.#base = base;
    this.#loadFile = loadFile;
    this.#resources.set(base.href, root);
    if (typeof root.$self === "string" && URL.canParse(root.$self)) this.#resources.set(new URL(root.$self).href, root);
    if (hasIdentifiers) this.#index(root, base);
  }

  /** Follows a Reference Object to its end. Fields beside `$ref`, such as a description, win. */
  async follow(node: unknown): Promise<JsonObject> {
    let overrides: JsonObject | undefined;
    for (let hops = 0; isReference(node); hops++) {
      const { $ref, ...siblings } = node;
      if (hops > LONGEST_CHAIN) throw new Unusable(`$ref "${$ref}" leads back to itself`);
      if (Object.keys(siblings).length > 0) overrides = { ...siblings, ...overrides };
      node = this.#find(node) ?? (await this.#fetch(node));
    }
    const object = isObject(node) ? node : {};
    return overrides ? { ...object, ...overrides } : object;
  }

  /** Loads whatever a schema refers to, at any depth, or throws {@link Unusable}. */
  async prepare(schema: unknown): Promise<void> {
    const seen = new Set<object>();
    const pending = [schema];
    while (pending.length > 0) {
      const node = pending.pop();
      if (!isObject(node) || seen.has(node) || this.#sound.has(node)) continue;
      seen.add(node);
      if (isReference(node)) pending.push(this.#find(node) ?? (await this.#fetch(node)));
      for (const child of subschemasOf(node)) pending.push(child);
    }
    for (const node of seen) if (isReference(node)) this.#sound.add(node);
  }

  /** What a reference in a prepared schema points to. */
  target(node: JsonObject): unknown {
    return isReference(node) ? this.#find(node) : undefined;
  }

  #find(node: Reference): unknown {
    const base = this.#bases.get(node);
    const key = base ? `${base.href} ${node.$ref}` : node.$ref;
    let target = this.#targets.get(key);
    if (target !== undefined) return target;
    const { file, fragment } = this.#split(node);
    target = /^[^/]/.test(fragment) ? this.#resources.get(`${file}#${fragment}`) : undefined;
    // Some generators leave a literal % in a pointer, and some drop its leading slash.
    for (const pointer of [safelyDecoded(fragment), fragment, `/${fragment}`]) {
      target ??= /^(\/|$)/.test(pointer) ? pointerKeys(pointer).reduce(memberOf, this.#resources.get(file)) : undefined;
    }
    if (target !== undefined) this.#targets.set(key, target);
    return target;
  }

  async #fetch(node: Reference): Promise<unknown> {
    const { file } = this.#split(node);
    if (!this.#resources.has(file) && !this.#failures.has(file)) {
      try {
        const { document, base } = await this.#loadFile(new URL(file));
        this.#resources.set(file, document).set(base.href, document);
        this.#index(document, base);
      } catch (error) {
        this.#failures.set(file, causeOf(error).replace(/\.$/, ""));
      }
    }
    const target = this.#find(node);
    if (target !== undefined && target !== null) return target;
    const failure = this.#failures.get(file);
    throw new Unusable(failure ? `$ref "${node.$ref}": ${failure}` : `$ref "${node.$ref}" points to nothing`);
  }

  #split(node: Reference): { file: string; fragment: string } {
    const base = this.#bases.get(node) ?? this.#base;
    const [path = "", ...fragment] = node.$ref.trim().split("#");
    if (path !== "" && !URL.canParse(path, base.href)) throw new Unusable(`$ref "${node.$ref}" is not a URL or a path`);
    return { file: path === "" ? base.href : new URL(path, base).href, fragment: fragment.join("#") };
  }

  #index(document: unknown, file: URL): void {
    const pending: [unknown, URL][] = [[document, file]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [node, outer] = next;
      if (typeof node !== "object" || node === null) continue;
      const { $id, $anchor, $ref } = node as JsonObject;
      const isResource = typeof $id === "string" && !$id.includes("#") && URL.canParse($id, outer.href);
      const base = isResource ? new URL($id, outer) : outer;
      if (isResource && !this.#resources.has(base.href)) this.#resources.set(base.href, node);
      if (typeof $anchor === "string") this.#resources.set(`${base.href}#${$anchor}`, node);
      // Specs that paste in a schema with an $id still mean their own file by #/components.
      if (typeof $ref === "string") this.#bases.set(node, $ref.startsWith("#/components/") ? file : base);
      for (const child of Object.values(node)) pending.push([child, base]);
    }
  }
}

type Reference = JsonObject & { $ref: string };

function isReference(node: unknown): node is Reference {
  return isObject(node) && typeof node.$ref === "string";
}

function safelyDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
