import { ORDINARY_NAMES, SECRET_NAMES } from "@yamkit/testing";
import { expect, test } from "vitest";
import { pipelineOf, tool } from "../../test/fixtures.ts";

async function isRedacted(name, redactFields?) {
  const { call, records } = pipelineOf([tool("t")], { redactFields });
  await call("t", { [name]: "4711" });
  return records[0].args[name] === "[REDACTED]";
}

test.each(
  `OTPCode userPINCode SSNNumber CVVCode pin2 PIN_2 PINCODE pincode otpcode OTPcode smsotp userSSN SSNs cardCVC2 newPwd1
  JWTValue IBANNo token2 accessToken2 mfaCode one_time_code verificationCode x-api-key`.split(/\s+/),
)("%s is a secret's name", async (name) => {
  expect(await isRedacted(name)).toBe(true);
});

test.each(
  "shipping spinner pinned className businessName footprint passenger tokenCount zipCode statusCode author key".split(
    " ",
  ),
)("%s is not", async (name) => {
  expect(await isRedacted(name)).toBe(false);
});

test("a short name from the config is found beside an acronym or a number, and not inside a word", async () => {
  const found = ["userDOBValue", "dob2", "adobe"].map((name) => isRedacted(name, ["dob"]));
  expect(await Promise.all(found)).toEqual([true, true, false]);
});

test("the names that masking is held to mean the same here", async () => {
  expect(await Promise.all(SECRET_NAMES.map((name) => isRedacted(name)))).not.toContain(false);
  expect(await Promise.all(ORDINARY_NAMES.map((name) => isRedacted(name)))).not.toContain(true);
});
