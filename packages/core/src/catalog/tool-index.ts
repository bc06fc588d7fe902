import MiniSearch from "minisearch";
import { summarizeTool, type Tool } from "../tool.ts";
import { type Action, inferQueryAction, findVerbAction, inferToolAction, agreement } from "./verbs.ts";
import { toTerms, listVariants } from "./terms.ts";

const WEIGHTS = { name: 1.5, summary: 2, details: 1 };

/** The start of a description says what a tool is for. The rest is mostly about permissions and limits. */
const DETAILS_LENGTH = 100;
const MAX_QUERY_LENGTH = 300;

/** A common verb says more through its action than as a word, since each API picks its own. */
const VERB_WEIGHT = 0.4;
const VARIANT_WEIGHT = 0.5;
const UNASKED_WORD_COST = 0.1;
const DEPRECATED_WEIGHT = 0.7;

interface Entry {
  readonly tool: Tool;
  readonly action: Action;
  readonly isDeprecated: boolean;
  /** The words of its name that say what it acts on. */
  readonly subject: readonly string[];
}

/** Ranks tools for a task in everyday words. Nothing in it is particular to one API. */
export class ToolIndex {
  readonly #entries: Entry[] = [];
  readonly #namesWithTerm = new Map<string, number>();
  readonly #index = new MiniSearch<Record<keyof typeof WEIGHTS | "id", string | number>>({
    fields: Object.keys(WEIGHTS),
    tokenize: (terms) => terms.split(" "),
    processTerm: (term) => term,
  });

  constructor(tools: readonly Tool[]) {
    for (const [id, tool] of tools.entries()) {
      const { name, tags = [], route = "" } = tool;
      const description = tool.lead ?? tool.description;
      const summary = summarizeTool({ description });
      const path = route.replace(/^\w+|\{[^}]*\}/g, " ");
      const details = `${path} ${tags.join(" ")} ${description.slice(summary.length, summary.length + DETAILS_LENGTH)}`;
      const [nameTerms, summaryTerms] = [toTerms(name), toTerms(summary)];
      this.#index.add({
        id,
        name: nameTerms.join(" "),
        summary: summaryTerms.join(" "),
        details: toTerms(details).join(" "),
      });
      const subject = nameTerms.filter((term) => !findVerbAction(term));
      for (const term of subject) this.#namesWithTerm.set(term, (this.#namesWithTerm.get(term) ?? 0) + 1);
      this.#entries.push({
        tool,
        subject,
        isDeprecated: summary.startsWith("Deprecated"),
        action: inferToolAction(tool, summaryTerms.slice(0, 3).concat(nameTerms)),
      });
    }
  }

  /** The visible tools that match a query, best first. */
  search(wholeQuery: string, isVisible: (tool: Tool) => boolean): Tool[] {
    const query = wholeQuery.trim().slice(0, MAX_QUERY_LENGTH);
    const own = new Set(toTerms(query));
    const isNoun = (term: string) => own.has(term) && !findVerbAction(term);
    const results = this.#index.search(query, {
      tokenize: () => [...new Set([...own, ...listVariants(query)])],
      boost: WEIGHTS,
      boostTerm: (term) => (!own.has(term) ? VARIANT_WEIGHT : findVerbAction(term) ? VERB_WEIGHT : 1),
      prefix: (term) => term.length >= 3 && isNoun(term),
      fuzzy: (term) => term.length >= 6 && isNoun(term) && 1,
    });

    const asked = inferQueryAction(query);
    const ranked = results.flatMap(({ id, score, terms, queryTerms }) => {
      const entry = this.#entries[id as number];
      if (!entry || !isVisible(entry.tool)) return [];
      const { tool, action, isDeprecated } = entry;
      // minisearch multiplies by the number of words that matched, among which verbs and variants should not count.
      const coverage = Math.max(1, queryTerms.filter(isNoun).length) / queryTerms.length;
      const fit =
        coverage * agreement(asked, action) * this.#focus(entry, terms) * (isDeprecated ? DEPRECATED_WEIGHT : 1);
      return [{ tool, score: tool.name.toLowerCase() === query.toLowerCase() ? Number.MAX_VALUE : score * fit }];
    });
    return ranked.sort((a, b) => b.score - a.score).map(({ tool }) => tool);
  }

  /** Each telling word of a name that the query lacks makes it a more particular tool than was asked for. */
  #focus({ subject }: Entry, matched: readonly string[]): number {
    const unasked = subject.filter(
      (term) => !matched.some((found) => found.startsWith(term) || term.startsWith(found)),
    );
    const rarity = (term: string) => Math.log(this.#entries.length / (this.#namesWithTerm.get(term) ?? 1));
    return 1 / (1 + UNASKED_WORD_COST * unasked.reduce((sum, term) => sum + rarity(term), 0));
  }
}
