import { isIP } from "node:net";
import { patternDetector } from "../span.ts";

const DOTTED = String.raw`(?:\d{1,3}\.){3}\d{1,3}`;
const VERSION_4 = String.raw`(?<![\w.])${DOTTED}(?!\w|\.\d)`;
const VERSION_6 = String.raw`(?<![\w:])(?:[\da-f]{0,4}:){2,7}(?:${DOTTED}|[\da-f]{0,4})(?![\w:])`;

/** Loopback, "any address" and network masks. */
const NOBODYS = /^(?:127\.|0\.|255\.)/;

/** A long group and something after it. `a::b` is more likely code. */
const LIKELY_VERSION_6 = /[\da-f]{3}:.*[\da-f]/i;

/** What stands before a version number: `Chrome/120.0.0.0`. */
const VERSION_CUE = /(?:version|release|build|chrome|firefox|safari|edg)\W{1,3}$/i;
const VERSION_CUE_REACH = 12;

function isSomeonesAddress({ 0: address, index, input }: RegExpExecArray): boolean {
  if (NOBODYS.test(address) || !/\d/.test(address)) return false;
  if (address.includes(":") && !LIKELY_VERSION_6.test(address)) return false;
  return isIP(address) !== 0 && !VERSION_CUE.test(input.slice(Math.max(0, index - VERSION_CUE_REACH), index));
}

/** IPv4 and IPv6 addresses. */
export const ips = patternDetector({
  name: "the form of an IP address",
  kind: "IP",
  pattern: new RegExp(`${VERSION_4}|${VERSION_6}`, "gi"),
  accept: isSomeonesAddress,
});
