// Reads the text that people wrote: the labelled sets, and technical writing that has no people in it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { githubSpec, installOutside } from "@yamkit/acceptance/outside";
import { readJsonLines } from "@yamkit/acceptance/span-score";
import { isUsualName } from "./word-lists.mjs";

/** A set that is one long text is cut into documents of so many lines, and so is source code. */
const PASSAGE_LINES = 40;

/** The documents of a set are dealt into so many parts. */
const PART_COUNT = 5;

/** The sets that came as tokens have spaces that no writer typed: `do n't`, `( this )`, `end .` */
const TOKENISED_SETS = ["en-btc", "en-wikigold", "en-wnut17"];
const ADDED_SPACE = / (?=[.,!?;:)]|n't|'(?:s|m|re|ve|ll|d)\b)|(?<=[(#@]) /g;

/** This set labels handles as people, without their @. Handles are no names. */
const SET_WITH_HANDLES = "en-btc";

function removeAddedSpaces({ text, spans }) {
  const removed = Array.from(text.matchAll(ADDED_SPACE), ({ index }) => index);
  const move = (offset) => offset - removed.filter((index) => index < offset).length;
  return {
    text: text.replace(ADDED_SPACE, ""),
    spans: spans.map((span) => ({ ...span, start: move(span.start), end: move(span.end) })),
  };
}

function hasHandle({ text, spans }) {
  const names = spans.map(({ start, end }) => text.slice(start, end));
  return names.some((name) => !name.includes(" ") && !isUsualName(name) && !/^\p{Lu}\p{Ll}{2,8}$/u.test(name));
}

function cutIntoPassages({ text, spans }) {
  const passage = new RegExp(String.raw`(?:[^\n]+\n*){1,${PASSAGE_LINES}}`, "g");
  return Array.from(text.matchAll(passage), ({ 0: lines, index }) => ({
    text: lines,
    spans: spans
      .filter(({ start, end }) => start >= index && end <= index + lines.length)
      .map((span) => ({ ...span, start: span.start - index, end: span.end - index })),
  }));
}

/** The documents of each set in a folder, as `{ text, spans, set, part }`. */
export function readLabelledSets(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".jsonl"));
  return files.sort().flatMap((file) => {
    const set = basename(file, ".jsonl");
    let documents = readJsonLines(join(folder, file));
    if (TOKENISED_SETS.includes(set)) documents = documents.map(removeAddedSpaces);
    if (set === SET_WITH_HANDLES) documents = documents.filter((document) => !hasHandle(document));
    if (documents.length === 1) documents = cutIntoPassages(documents[0]);
    return documents.map((document, index) => ({ ...document, set, part: index % PART_COUNT }));
  });
}

/** The descriptions of GitHub's API, and Node's type declarations with their comments. */
export function readTechnicalTexts() {
  const texts = new Set();
  JSON.parse(readFileSync(githubSpec(), "utf8"), (key, value) => {
    if (typeof value === "string" && ["title", "summary", "description"].includes(key)) texts.add(value);
    return key === "examples" ? undefined : value;
  });
  const folder = installOutside("@types/node", "20.19.43");
  const declarations = readdirSync(folder)
    .filter((file) => file.endsWith(".d.ts") && file !== "index.d.ts")
    .flatMap((file) => cutIntoPassages({ text: readFileSync(join(folder, file), "utf8"), spans: [] }));
  return [...Array.from(texts, (text) => ({ text, spans: [] })), ...declarations];
}
