// Most strings in API data have little that a detector needs. One pass over a string says what it has, for all of them.
import { type Detector, NOTHING } from "../span.ts";

/** What a text can have, as bits. */
export const HAS = {
  digit: 1 << 0,
  space: 1 << 1,
  colon: 1 << 2,
  dash: 1 << 3,
  /** `@`, or the `%` that may spell one. */
  atSign: 1 << 4,
  /** `_`, `-` or `.`, or two capitals in a row. Every issuer's key has one of these. */
  keyMark: 1 << 5,
  /** `.` or `:` twice, with only a short number between them: `.0.`, `:db8:`, `::`. */
  ipMark: 1 << 6,
  /** Six digits, with no more than a few marks, spaces or letters between one and the next. */
  longNumber: 1 << 7,
  /** Enough characters for a key or an IBAN. */
  length: 1 << 8,
  dollar: 1 << 9,
} as const;

const EVERYTHING = Object.values(HAS).reduce((all, bit) => all | bit, 0);

/** What most long texts have. */
const USUAL = EVERYTHING & ~HAS.dollar;

const MIN_LONG_NUMBER_DIGITS = 6;
const MAX_GAP_IN_NUMBER = 3;
const MAX_IP_GROUP_LENGTH = 4;
const MIN_KEY_LENGTH = 15;

const CAPITAL = 1 << 16;
const DOT_OR_COLON = 1 << 17;

/** The bits that each ASCII character gives by itself. */
const BITS_BY_CODE = Uint32Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  const patterns: [RegExp, number][] = [
    [/\d/, HAS.digit],
    [/\s/, HAS.space],
    [/:/, HAS.colon],
    [/-/, HAS.dash],
    [/\$/, HAS.dollar],
    [/[@%]/, HAS.atSign],
    [/[_.-]/, HAS.keyMark],
    [/[A-Z]/, CAPITAL],
    [/[.:]/, DOT_OR_COLON],
  ];
  return patterns.reduce((bits, [pattern, bit]) => (pattern.test(character) ? bits | bit : bits), 0);
});

function readTraits(text: string): number {
  let traits = text.length >= MIN_KEY_LENGTH ? HAS.length : 0;
  let previous = 0;
  let digits = 0;
  let lastDigit = 0;
  let lastDotOrColon = -MAX_IP_GROUP_LENGTH - 2;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const bits = code < BITS_BY_CODE.length ? (BITS_BY_CODE[code] ?? 0) : 0;
    traits |= bits;
    if (bits & previous & CAPITAL) traits |= HAS.keyMark;
    previous = bits;
    if (bits & HAS.digit) {
      digits = index - lastDigit - 1 <= MAX_GAP_IN_NUMBER ? digits + 1 : 1;
      lastDigit = index;
      if (digits >= MIN_LONG_NUMBER_DIGITS) traits |= HAS.longNumber;
    } else if (bits & DOT_OR_COLON) {
      if (index - lastDotOrColon - 1 <= MAX_IP_GROUP_LENGTH) traits |= HAS.ipMark;
      lastDotOrColon = index;
      // A long text soon has all that is usual, and is not read to its end for the rest.
      if ((traits & USUAL) === USUAL) return EVERYTHING;
    }
  }
  return traits;
}

// The detectors are asked about one text in turn.
let lastText = "";
let lastTraits = 0;

/** Runs a detector only on text that has all of the bits of {@link HAS} in `needs`. */
export function gate(needs: number, detector: Detector): Detector {
  return {
    name: detector.name,
    kinds: detector.kinds,
    detect(text) {
      if (text !== lastText) lastTraits = readTraits(text);
      // Also when it is equal, since comparing a string with itself is quicker than with a copy.
      lastText = text;
      return (lastTraits & needs) === needs ? detector.detect(text) : NOTHING;
    },
  };
}
