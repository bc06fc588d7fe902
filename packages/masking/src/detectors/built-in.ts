import { type Detector, NOTHING, type Span } from "../span.ts";
import { cards, ibans, ssns } from "./accounts.ts";
import { addresses, postcodes } from "./address.ts";
import { emails } from "./email.ts";
import { ips } from "./ip.ts";
import { names } from "./name.ts";
import { phones, unmistakablePhones } from "./phone.ts";
import { keys, privateKeys, urlPasswords } from "./secret.ts";

/** Runs detectors only on text that has what they cannot do without. Most strings in API data have little. */
function onlyWith(sign: RegExp, ...detectors: Detector[]): Detector {
  return {
    kinds: detectors.flatMap(({ kinds }) => kinds),
    detect(text) {
      if (!sign.test(text)) return NOTHING;
      const spans: Span[] = [];
      for (const detector of detectors) for (const span of detector.detect(text)) spans.push(span);
      return spans;
    },
  };
}

/** Those whose forms are so particular that they count even in an id. Of two equal matches, the earlier gives the kind. */
export const CERTAIN: readonly Detector[] = [
  onlyWith(/[\w-]{12}/, keys),
  onlyWith(/-----|:\/\//, privateKeys, urlPasswords),
  onlyWith(/@|%40/, emails),
  onlyWith(/[A-Za-z]{2}\d\d/, ibans),
  onlyWith(/\d\.\d{1,3}\.\d|:[\da-f]{0,4}:/i, ips),
];

/** Those that an id, a hash, a time or an amount could be mistaken for. */
export const LIKELY: readonly Detector[] = [
  onlyWith(/\d{4}/, cards, ssns),
  onlyWith(/\d\D{0,3}\d\D{0,3}\d\D{0,3}\d/, phones, unmistakablePhones),
  onlyWith(/ /, addresses, postcodes),
  names,
];
