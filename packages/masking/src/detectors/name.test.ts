import fc from "fast-check";
import { expect, test } from "vitest";
import { names } from "./name.ts";

/** The text with brackets around each name that is found. */
function bracketNames(text: string): string {
  let result = text;
  for (const { start, end } of [...names.detect(text)].reverse()) {
    result = `${result.slice(0, start)}[${result.slice(start, end)}]${result.slice(end)}`;
  }
  return result;
}

test.each([
  "Signed for by [PRIYANKA VENKATARAMAN] today.",
  "PACKAGE LEFT WITH [JOHN SMITH]",
  "signed for by [wendeline okonkwo] today.",
  "left with [tobias lindqvist] at reception",
  "Ask [Will Smith] or [Mark Brown].",
  "[Max] said that [Grace] will be late.",
  "[Cassandra] called about her invoice, and Mr. [Jenkins] agreed.",
  "Hi [Sean O'Brien], [Ana de la Cruz] and [Jean-Luc McKay]",
  "The report by [Janka M. Szász] is attached.",
  "We miss [Mara Okafor]'s reviews.",
  "Thanks,\n[Oluwaseun]",
  "// Copyright (c) 2021 [Piotr Błażejewicz]",
  "[Mara]",
  "Der Kunde wartet seit Montag auf die Lieferung. Eine Rechnung fehlt, sagt [Annegret Vollmer].",
  "Die Rechnung für Herrn [Müller] liegt beim Steuerberater.",
  "A encomenda de [João Pereira da Silva] não chegou a Lisboa.",
  "Enligt [Karin Sjöberg] är leveransen till Malmö försenad.",
  "[Иван Петров] позвонил вчера.",
  "I spoke with [Rene\u0301e Dubois] today.",
])("finds the names in %j", (marked) => {
  expect(bracketNames(marked.replace(/[[\]]/g, ""))).toBe(marked);
});

test.each([
  "The plan has Max retries and a Grace period.",
  "The Jenkins job writes to Cassandra through Apache Kafka, and Jackson parses the events.",
  "Our Kafka consumers lag when Cassandra compacts.",
  "Handmade Steel Chair",
  "Rose Gold Watch",
  "Bill of materials",
  "Mark as read",
  "Platform Team",
  "We ship from San Francisco to Hong Kong in May.",
  "My IBAN is wrong",
  "Bitte senden Sie die Stromrechnung an unsere Buchhaltung.",
  "const size = Math.max(width, Number(height));",
  "/home/Mara/notes.txt",
  "getMaraOkafor(user_name)",
  "",
])("finds no name in %j", (text) => {
  expect(bracketNames(text)).toBe(text);
});

test("a text that is too long for the shared arrays is read to its end", () => {
  const text = `${"a ".repeat(50_000)}\nPlease call Mara Okafor.`;
  expect(bracketNames(text).slice(-26)).toBe("Please call [Mara Okafor].");
});

test("names lie inside the text, in order, and do not depend on earlier texts", () => {
  const piece = fc.oneof(
    fc.constantFrom("Mara", "mara", "Okafor", "de", "M", "Will", "will", "and", " ", " ", ". ", ", ", "-", "'", "\n"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const anyText = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
  const property = fc.property(anyText, anyText, (text, other) => {
    const found = [...names.detect(text)];
    let previousEnd = 0;
    for (const { start, end } of found) {
      expect(previousEnd <= start && start < end && end <= text.length).toBe(true);
      previousEnd = end;
    }
    names.detect(other);
    expect([...names.detect(text)]).toEqual(found);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
