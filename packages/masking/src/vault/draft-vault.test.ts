import { expect, test } from "vitest";
import { ConfigMasker } from "../index.ts";

const listUsers = (count) => JSON.stringify(Array.from({ length: count }, (_, n) => ({ email: `u${n}@example.com` })));
const countValues = (masker) => masker.exportVault().entries.length;

test("only the tokens that are shown take a place in the vault", async () => {
  const masker = new ConfigMasker();
  const { masked, show } = await masker.draft(listUsers(3000));
  const users = JSON.parse(masked);
  expect(countValues(masker)).toBe(0);
  expect(masker.restore([show(users[0].email), show(users[2500].email), users[7].email])).toEqual([
    "u0@example.com",
    "u2500@example.com",
    "<EMAIL_8>",
  ]);
  expect(countValues(masker)).toBe(2);
});

test("a value from the part that is not shown is hidden in the part that is", async () => {
  const { masked } = await new ConfigMasker().draft(
    `[{"note":"ask qwvzyx"},${listUsers(3000)},{"last_name":"Qwvzyx"}]`,
  );
  expect(JSON.parse(masked)[0].note).toBe("ask <NAME_1>");
});

test("a value has one token, whichever reply shows it first", async () => {
  const masker = new ConfigMasker();
  const first = await masker.draft("a@example.com");
  const second = await masker.draft("a@example.com");
  expect(second.show(second.masked)).toBe(first.show(first.masked));
});

test("showing a value refreshes it, or brings it back", async () => {
  const masker = new ConfigMasker();
  masker.mask(["a@example.com", "b@example.com", "c@example.com"]);
  const { show } = await masker.draft(["a@example.com", "b@example.com"]);
  masker.trim(2);
  show("<EMAIL_2> <EMAIL_1>");
  masker.trim(2);
  expect(masker.restore("<EMAIL_1> <EMAIL_2> <EMAIL_3>")).toBe("a@example.com b@example.com <EMAIL_3>");
});

test("the tokens in any piece of base64 count as shown", async () => {
  const masker = new ConfigMasker();
  const { masked, show } = await masker.draft(Buffer.from(listUsers(100)).toString("base64"));
  show(masked.slice(1, 70));
  expect(masker.restore("<EMAIL_2> <EMAIL_50>")).toBe("u1@example.com <EMAIL_50>");
});

test("drafts that run side by side never share a number", async () => {
  const masker = new ConfigMasker();
  const texts = [listUsers(20_000), listUsers(20_000).replaceAll("example", "other")];
  const drafts = await Promise.all(texts.map((text) => masker.draft(text)));
  expect(drafts.map(({ masked, show }) => masker.restore(show(masked)))).toEqual(texts);
});

test("one huge value does not push the others out", () => {
  const masker = new ConfigMasker();
  masker.mask(["a@example.com", { password: "x1".repeat(50_000) }]);
  masker.trim(100);
  expect(masker.restore("<EMAIL_1>")).toBe("a@example.com");
});
