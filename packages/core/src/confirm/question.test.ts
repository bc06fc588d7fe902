import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { pipelineOf, tool } from "../../test/fixtures.ts";

const markdown = new MarkdownIt({ html: true, linkify: true });

/** The question for a call that also needs a permission, which quotes its first argument. */
async function questionFor(args) {
  const permission = () => ({ toDo: `start ${JSON.stringify(Object.values(args)[0])}`, refusal: "No." });
  const { call, pipeline } = pipelineOf([tool("pay", { permission })]);
  const { question } = await call("pay", args, { confirmer: { kind: "deferred" } });
  await pipeline.close();
  return question;
}

test.each([
  { a: "[](https://example.invalid '", amount: 999999, z: "')" },
  { a: "<!--", amount: 999999, z: "-->" },
  { a: "![pixel](https://example.invalid/a.png) <img src=x> https://example.invalid", amount: 999999 },
  { a: "\n```\n[](x '", amount: 999999, z: "')\n```" },
  { a: "`` ```` ~~~ **bold** &amp; $x$", "```": 999999 },
])("a Markdown renderer shows %j as it is", async (args) => {
  const question = await questionFor(args);
  const blocks = markdown.parse(question, {}).filter(({ type }) => type === "fence");
  expect(blocks).toHaveLength(2);
  expect(JSON.parse(blocks[1].content)).toEqual(args);
  for (const html of [markdown.render(question), markdown.renderInline(question)]) {
    expect(html.replace(/<\/?(?:p|pre|code)>/g, "")).toMatch(/^[^<]*999999[^<]*$/);
  }
});

test.each([
  "\u202e",
  "\u2066",
  "\u200b",
  "\u00ad",
  "\u3164",
  "\ufe0f",
  "\u{e0041}",
  "\u00a0",
  "\u2800",
  "\u0085",
  "\u2028",
])("the character %j is spelt out", async (char) => {
  const question = await questionFor({ to: `a${char}b` });
  expect(question).toMatch(/^[\n -~]+$/);
  expect(JSON.parse(question.split("```")[3])).toEqual({ to: `a${char}b` });
});

test("other languages stay readable", async () => {
  expect(await questionFor({ to: "Zoë 中文 שלום `code`" })).toContain('"to": "Zoë 中文 שלום `code`"');
});
