import type { Field } from "../fields/field-rules.ts";
import type { MaskingProfile } from "../profile/masking-profile.ts";
import { type Detector, NOTHING, type Span } from "../span.ts";
import { decodeJsonEscape, JSON_ESCAPE } from "../text/escapes.ts";
import { normalize } from "../text/normalize.ts";
import { View } from "../text/view.ts";
import { findInlineValues } from "./inline-labels.ts";

/** Only in the remains of JSON is `\n` a line break. Elsewhere it may start `CORP\nancy`. */
const JSON_REMAINS = /":/;

/** No secret that has a form of its own is shorter. */
const MIN_SECRET_LENGTH = 12;

/** Runs a profile's detectors on texts that have no structure, or none that is known. */
export class Detection {
  readonly #profile: MaskingProfile;
  readonly #secretDetectors: readonly Detector[];

  constructor(profile: MaskingProfile) {
    this.#profile = profile;
    this.#secretDetectors = profile.detectorsFor("neutral").filter(({ kinds }) => kinds.includes("SECRET"));
  }

  /** What a text holds, by its patterns and its labels. */
  find(text: string, role: Field["role"]): readonly Span[] {
    const unescaped =
      text.includes("\\") && JSON_REMAINS.test(text) && View.create(text, JSON_ESCAPE, decodeJsonEscape);
    if (!unescaped) return this.#findInAnyDisguise(text, role);
    return this.#findInAnyDisguise(unescaped.text, role).map((span) => unescaped.toSource(span));
  }

  /** The secrets in a text, as it is written. */
  findSecrets(text: string): readonly Span[] {
    if (text.length < MIN_SECRET_LENGTH) return NOTHING;
    return this.#runDetectors(text, this.#secretDetectors).filter(({ kind }) => kind === "SECRET");
  }

  #findInAnyDisguise(text: string, role: Field["role"]): readonly Span[] {
    const view = normalize(text);
    if (!view) return this.#findInPlain(text, role);
    const found = this.#findInPlain(view.text, role).map((span) => view.toSource(span));
    // An escape may be what keeps a value together, as in `password=a%26b`, so the text is also read as written.
    return [...found, ...this.findSecrets(text), ...findInlineValues(text, this.#profile.fields)];
  }

  #findInPlain(text: string, role: Field["role"]): readonly Span[] {
    const detected = this.#runDetectors(text, this.#profile.detectorsFor(role));
    if (!text.includes(":") && !text.includes("=")) return detected;
    const labelled = findInlineValues(text, this.#profile.fields);
    return labelled.length > 0 ? [...detected, ...labelled] : detected;
  }

  #runDetectors(text: string, detectors: readonly Detector[]): readonly Span[] {
    let spans: Span[] | undefined;
    for (const detector of detectors) {
      for (const { start, end, kind, rule = detector.name } of detector.detect(text)) {
        if (end <= start || !this.#profile.kinds.has(kind)) continue;
        spans ??= [];
        spans.push({ start, end, kind, rule });
      }
    }
    return spans ?? NOTHING;
  }
}
