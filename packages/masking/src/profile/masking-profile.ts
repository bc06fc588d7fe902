import { CERTAIN, LIKELY } from "../detectors/built-in.ts";
import { type Field, FieldRules } from "../fields/field-rules.ts";
import { type Detector, NOTHING } from "../span.ts";
import { createFail } from "./fail.ts";
import { jsonToYaml, parseProfile, readText } from "./profile-file.ts";
import { type ProfileRules, type ProfileSettings, readProfile } from "./read-profile.ts";

/** What a profile takes from code. */
export interface ProfileOptions {
  /** Run beside the built-in ones. */
  readonly detectors?: readonly Detector[];
}

/** The name of a thing is not searched for these, though one that is already known is hidden there too. */
const isNameOrLogin = (kind: string) => kind === "NAME" || kind === "USERNAME";

/** What to mask. Its rules add to the built-in detectors of its kinds. */
export class MaskingProfile {
  readonly kinds: ReadonlySet<string>;
  /** Values that are never masked. */
  readonly keepValues: readonly string[];
  /** @internal */
  readonly fields: FieldRules;
  readonly #detectors: Record<"neutral" | "thing" | "any", readonly Detector[]>;

  /** Every built-in kind. */
  static builtIn(options?: ProfileOptions): MaskingProfile {
    return MaskingProfile.fromObject({}, options);
  }

  static fromObject(settings: ProfileSettings, { detectors = [] }: ProfileOptions = {}): MaskingProfile {
    return new MaskingProfile(readProfile(settings, detectors, createFail("The profile")));
  }

  /** Reads a YAML file. A fault is an error with its line. */
  static async fromYaml(path: string, options?: ProfileOptions): Promise<MaskingProfile> {
    return MaskingProfile.#fromText(await readText(path), path, options);
  }

  /** Reads a JSON file, which may have comments and trailing commas. */
  static async fromJson(path: string, options?: ProfileOptions): Promise<MaskingProfile> {
    return MaskingProfile.#fromText(jsonToYaml(await readText(path)), path, options);
  }

  /** Reads JSON or YAML, by the file's extension. */
  static fromFile(path: string, options?: ProfileOptions): Promise<MaskingProfile> {
    return /\.jsonc?$/i.test(path) ? MaskingProfile.fromJson(path, options) : MaskingProfile.fromYaml(path, options);
  }

  static async #fromText(text: string, path: string, { detectors = [] }: ProfileOptions = {}): Promise<MaskingProfile> {
    const { settings, fail } = await parseProfile(text, path);
    return new MaskingProfile(readProfile(settings, detectors, fail));
  }

  private constructor({ kinds, fieldRules, keepValues, detectors }: ProfileRules) {
    this.kinds = kinds;
    this.keepValues = keepValues;
    this.fields = new FieldRules(kinds, fieldRules);
    const wanted = (builtIn: readonly Detector[]) =>
      builtIn.filter((detector) => detector.kinds.some((kind) => kinds.has(kind)));
    const neutral = [...detectors, ...wanted(CERTAIN)];
    const likely = wanted(LIKELY);
    this.#detectors = {
      neutral,
      thing: [...neutral, ...likely.filter((detector) => !detector.kinds.some(isNameOrLogin))],
      any: [...neutral, ...likely],
    };
  }

  /** @internal */
  detectorsFor(role: Field["role"]): readonly Detector[] {
    return role === "skip" ? NOTHING : this.#detectors[role ?? "any"];
  }
}
