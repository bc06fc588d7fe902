import { isIP } from "node:net";
import { patternDetector } from "../span.ts";

const IP =
  /(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\w|\.\d)|(?<![\w:])(?:[\da-f]{0,4}:){2,7}(?:(?:\d{1,3}\.){3}\d{1,3}|[\da-f]{0,4})(?![\w:])/gi;

/** IPv4 and IPv6 addresses, but for those that are nobody's, and version numbers. */
export const ips = patternDetector("IP", IP, ({ 0: address, index, input }) => {
  // `a::b` is more likely code.
  if (
    /^(?:127\.|0\.|255\.)/.test(address) ||
    (address.includes(":") && !/[\da-f]{3}:.*[\da-f]/i.test(address)) ||
    !/\d/.test(address)
  )
    return false;
  return (
    isIP(address) !== 0 &&
    !/(?:version|release|build|chrome|firefox|safari|edg)\W{1,3}$/i.test(input.slice(Math.max(0, index - 12), index))
  );
});
