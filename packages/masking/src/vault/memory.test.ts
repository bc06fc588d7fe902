import { describe, expect, test } from "vitest";
import { markHidden } from "../../test/marked.ts";
import { ConfigMasker, MaskingProfile } from "../index.ts";

function after(value, profile?) {
  const masker = new ConfigMasker(profile);
  masker.mask(value);
  return masker;
}

describe("a value that was found once", () => {
  test.each([
    [{ last_name: "Qwvzyx" }, "«ｑｗｖｚｙｘ», «Qwv\u200bzyx», «Qwvz&#121;x» and «qwvzÿx»"],
    [{ customer: { name: "山本 花子" } }, "担当は«山本»です"],
    [{ password: "ab#cd!12" }, "tried «ab#cd!12» twice"],
    [{ username: "imoss84" }, '{"«imoss84»":{"url":"/«imoss84»/kiln"}}'],
    [{ username: "baker" }, "the baker owns /«baker»/bread, says @«baker»"],
    [{ last_name: "Page" }, '{"Page":1,"note":"see page 2, «Page» said"}'],
  ])("%j is hidden in %s", (value, marked) => expect(markHidden(marked, after(value))).toBe(marked));

  test.each([
    [{ first_name: "docs" }, "Docs are in /docs/api"],
    [{ customer: { name: "Zorv van der Blarn" } }, "Das ist der Hof"],
    [{ username: "admin" }, "open /admin/users"],
    [{ password: "window" }, "close the window"],
    [{ username: "release-bot" }, "see .ci/release-bot.yml"],
    [{ full_name: "Platform Team" }, "the platform team's plan"],
  ])("%j does not spread to %s", (value, text) => expect(markHidden(text, after(value))).toBe(text));

  test("stays hidden for a while after its token has expired", () => {
    const masker = after([{ last_name: "Qwvzyx" }, "a@example.com"]);
    masker.trim(1);
    expect(markHidden("ask qwvzyx", masker)).toBe("ask «qwvzyx»");
  });
});

test("keepValues stay, in a field too, but not as a part of something else", () => {
  const profile = MaskingProfile.fromObject({ keepValues: ["help@shop.example", "Qwvzyx"] });
  const marked =
    '{"email":"HELP@shop.example","last_name":"Qwvzyx","full_name":"«Zorv Qwvzyx»","cc":"«no.help@shop.example»"}';
  expect(markHidden(marked, new ConfigMasker(profile))).toBe(marked);
});
