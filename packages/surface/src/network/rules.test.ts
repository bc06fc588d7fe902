import { expect, test } from "vitest";
import { parseOrigin, findAddressRefusal, findUrlRefusal } from "./rules.ts";

const open = { origins: [], closedPorts: new Set([4000]) };
const site = new URL("https://example.com");

test.each([
  "169.254.169.254",
  "169.254.0.1",
  "fe80::1",
  "febf::1",
  "::ffff:169.254.169.254",
  "::ffff:a9fe:a9fe",
  "64:ff9b::a9fe:a9fe",
  "fd00:ec2::254",
  "100.100.100.200",
])("refuses the address %s, beside any others and though its origin is listed", (address) => {
  expect(findAddressRefusal(site, ["192.0.2.1", address], { ...open, origins: [site.origin] })).toContain("link-local");
});

test.each(["127.0.0.1", "::1", "10.0.0.1", "169.253.0.1", "2001:db8::1"])("lets the address %s pass", (address) => {
  expect(findAddressRefusal(site, [address], open)).toBeUndefined();
});

test.each(["127.0.0.1", "127.9.9.9", "::1", "0.0.0.0", "::", "::ffff:127.0.0.1"])(
  "keeps a closed port closed at %s",
  (address) => {
    expect(findAddressRefusal(new URL("http://example.com:4000"), [address], open)).toContain("console");
  },
);

test.each([
  ["https://example.com/a", true],
  ["https://EXAMPLE.com:443", true],
  ["https://a.b.example.org", true],
  ["https://example.org", false],
  ["https://badexample.org", false],
  ["https://a.example.org:8443", false],
  ["http://example.com", false],
  ["https://example.com.evil.test", false],
  ["https://example.com@evil.test", false],
  ["ftp://example.com", false],
])("with origins listed, %s passes: %s", (url, passes) => {
  const origins = ["https://Example.com/", "https://*.example.org"].map(parseOrigin);
  expect(findUrlRefusal(new URL(url), { ...open, origins }) === undefined).toBe(passes);
});

test.each([
  "example.com",
  "https://example.com/shop",
  "https://a*.example.com",
  "*",
  "https://user@example.com",
  "file:///",
])("%s is no origin", (text) => {
  expect(parseOrigin(text)).toBeUndefined();
});
