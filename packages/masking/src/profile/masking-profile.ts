import { readFile } from "node:fs/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { CERTAIN, LIKELY } from "../detectors/built-in.ts";
import { MaskingError } from "../errors.ts";
import { type Field, FieldRules } from "../fields/field-rules.ts";
import type { Detector } from "../span.ts";
import { type Fail, type ProfileRules, type ProfileSettings, readProfile } from "./read-profile.ts";

/** What a profile takes from code. */
export interface ProfileOptions {
  /** Run beside the built-in ones. */
  readonly detectors?: readonly Detector[];
}

/** What to mask. Its rules add to the built-in detectors of its kinds. */
export class MaskingProfile {
  readonly kinds: ReadonlySet<string>;
  /** @internal */
  readonly fields: FieldRules;
  readonly #detectors: Record<"neutral" | "thing" | "any", readonly Detector[]>;

  /** Every built-in kind. */
  static builtIn(options?: ProfileOptions): MaskingProfile {
    return MaskingProfile.fromObject({}, options);
  }

  static fromObject(settings: ProfileSettings, { detectors = [] }: ProfileOptions = {}): MaskingProfile {
    return new MaskingProfile(
      readProfile(
        settings,
        detectors,
        failAt("The profile", () => undefined),
      ),
    );
  }

  /** Reads a YAML file. A fault is an error with its line. */
  static async fromYaml(path: string, options?: ProfileOptions): Promise<MaskingProfile> {
    return MaskingProfile.#fromText(await readText(path), path, options);
  }

  /** Reads a JSON file, which may have comments and trailing commas. */
  static async fromJson(path: string, options?: ProfileOptions): Promise<MaskingProfile> {
    // Without its comments, JSON is YAML. They become spaces, so that lines keep their numbers.
    const text = (await readText(path)).replace(
      /"(?:[^"\\\n]|\\.)*"|(\/\/.*|\/\*[^]*?\*\/|\t)/g,
      (all, blank?: string) => blank?.replace(/./g, " ") ?? all,
    );
    return MaskingProfile.#fromText(text, path, options);
  }

  /** Reads JSON or YAML, by the file's extension. */
  static fromFile(path: string, options?: ProfileOptions): Promise<MaskingProfile> {
    return /\.jsonc?$/i.test(path) ? MaskingProfile.fromJson(path, options) : MaskingProfile.fromYaml(path, options);
  }

  static async #fromText(text: string, path: string, { detectors = [] }: ProfileOptions = {}): Promise<MaskingProfile> {
    const { isMap, isNode, isScalar, parseDocument } = await import("yaml");
    const fence = text.search(/^```/m);
    const stray = fence >= 0 ? fence : text.search(/(?<=^|:)\u00a0/m);
    // Every value of a profile is text, so `007` and `no` must not become anything else.
    const document = parseDocument(text, {
      merge: true,
      schema: "failsafe",
      customTags: ["null"],
      prettyErrors: false,
    });
    const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
    if (stray >= 0) {
      const advice = fence >= 0 ? "a Markdown fence; remove it" : "a no-break space; retype it as a space";
      throw new MaskingError("PROFILE_INVALID", `${path}:${lineAt(stray)} This line has ${advice}.`);
    }
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) {
      const advice = problem.code === "BAD_DQ_ESCAPE" ? " Between double quotes a backslash must be doubled." : "";
      throw new MaskingError("PROFILE_INVALID", `${path}:${lineAt(problem.pos[0])} ${problem.message}.${advice}`);
    }
    const lineOf = (keys: readonly (string | number)[]): number | undefined => {
      if (keys.length === 0) return undefined;
      const parent = document.getIn(keys.slice(0, -1), true);
      const node = isMap(parent)
        ? parent.items.find(({ key }) => isScalar(key) && key.value === keys.at(-1))?.key
        : document.getIn(keys, true);
      return isNode(node) && node.range ? lineAt(node.range[0]) : lineOf(keys.slice(0, -1));
    };
    const fail: Fail = failAt(path, lineOf);
    let settings: unknown;
    try {
      settings = document.toJS();
    } catch (error) {
      fail([], `${(error as Error).message}.`);
    }
    return new MaskingProfile(readProfile(settings, detectors, fail));
  }

  private constructor({ kinds, columns, skipped, detectors }: ProfileRules) {
    this.kinds = kinds;
    this.fields = new FieldRules(kinds, columns, skipped);
    const wanted = (builtIn: readonly Detector[]) =>
      builtIn.filter((detector) => detector.kinds.some((kind) => kinds.has(kind)));
    const neutral = [...detectors, ...wanted(CERTAIN)];
    const likely = wanted(LIKELY);
    this.#detectors = {
      neutral,
      thing: [...neutral, ...likely.filter((detector) => !detector.kinds.includes("NAME"))],
      any: [...neutral, ...likely],
    };
  }

  /** @internal */
  detectorsFor(role: Field["role"]): readonly Detector[] {
    return role === "skip" ? [] : this.#detectors[role ?? "any"];
  }
}

function failAt(name: string, lineOf: (path: readonly (string | number)[]) => number | undefined): Fail {
  return (path, problem) => {
    const line = lineOf(path);
    const keys = path.filter((key) => typeof key === "string").join(".");
    throw new MaskingError(
      "PROFILE_INVALID",
      `${name}${line === undefined ? "" : `:${line}`} ${keys && `${keys}: `}${problem}`,
    );
  };
}

async function readText(path: string): Promise<string> {
  try {
    const bytes = await readFile(path);
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === "ENOENT" ? "there is no such file" : error instanceof TypeError ? "it is not UTF-8 text" : message;
    throw new MaskingError("PROFILE_INVALID", `${path} cannot be read: ${cause}.`);
  }
}
