import MiniSearch from "minisearch";
import { summarizeTool, type Tool } from "../tool.ts";
import { type Action, inferQueryAction, findVerbAction, inferToolAction, rateAgreement } from "./verbs.ts";
import { toTerms, listVariants } from "./terms.ts";

// `npm run search-quality` shows what a change to any of these numbers does.
const WEIGHTS = { name: 1.5, summary: 2, details: 1 };

/** The start of a description says what a tool is for. The rest is mostly about permissions and limits. */
const DETAILS_LENGTH = 100;
const MAX_QUERY_LENGTH = 300;

/** A common verb says more through its action than as a word, since each API picks its own. */
const VERB_WEIGHT = 0.4;
const VARIANT_WEIGHT = 0.5;
const UNASKED_WORD_COST = 0.1;
const DEPRECATED_WEIGHT = 0.7;

/** From these lengths on, a noun of the query also finds the words that it begins, and those one typing slip away. */
const MIN_PREFIX_LENGTH = 3;
const MIN_FUZZY_LENGTH = 6;

/** A summary has its verb among its first few words. */
const LEADING_TERMS = 3;

/** `GET` and `{id}` in `GET /pets/{id}`. */
const METHOD_AND_PARAMETERS = /^\w+|\{[^}]*\}/g;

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
      const path = route.replace(METHOD_AND_PARAMETERS, " ");
      const details = `${path} ${tags.join(" ")} ${description.slice(summary.length, summary.length + DETAILS_LENGTH)}`;
      const nameTerms = toTerms(name);
      const summaryTerms = toTerms(summary);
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
        action: inferToolAction(tool, summaryTerms.slice(0, LEADING_TERMS).concat(nameTerms)),
      });
    }
  }

  /** The visible tools that match a query, best first. */
  search(wholeQuery: string, isVisible: (tool: Tool) => boolean): Tool[] {
    const query = wholeQuery.trim().slice(0, MAX_QUERY_LENGTH);
    const own = new Set(toTerms(query));
    const isNoun = (term: string) => own.has(term) && !findVerbAction(term);
    const weighTerm = (term: string) => {
      if (!own.has(term)) return VARIANT_WEIGHT;
      return findVerbAction(term) ? VERB_WEIGHT : 1;
    };
    const results = this.#index.search(query, {
      tokenize: () => [...new Set([...own, ...listVariants(query)])],
      boost: WEIGHTS,
      boostTerm: weighTerm,
      prefix: (term) => term.length >= MIN_PREFIX_LENGTH && isNoun(term),
      fuzzy: (term) => (term.length >= MIN_FUZZY_LENGTH && isNoun(term) ? 1 : false),
    });

    const asked = inferQueryAction(query);
    const ranked: { tool: Tool; score: number }[] = [];
    for (const { id, score, terms, queryTerms } of results) {
      const entry = this.#entries[id as number];
      if (!entry || !isVisible(entry.tool)) continue;
      const { tool, action, isDeprecated } = entry;
      // minisearch multiplies by the number of words that matched, among which verbs and variants should not count.
      const coverage = Math.max(1, queryTerms.filter(isNoun).length) / queryTerms.length;
      const deprecation = isDeprecated ? DEPRECATED_WEIGHT : 1;
      const fit = coverage * rateAgreement(asked, action) * this.#penalizeUnaskedWords(entry, terms) * deprecation;
      const isExactName = tool.name.toLowerCase() === query.toLowerCase();
      ranked.push({ tool, score: isExactName ? Number.MAX_VALUE : score * fit });
    }
    return ranked.sort((a, b) => b.score - a.score).map(({ tool }) => tool);
  }

  /** Lowers a tool for each rare word of its name that the query lacks: "list issues" is not `listIssueReactions`. */
  #penalizeUnaskedWords({ subject }: Entry, matched: readonly string[]): number {
    const unasked = subject.filter(
      (term) => !matched.some((found) => found.startsWith(term) || term.startsWith(found)),
    );
    const rarity = (term: string) => Math.log(this.#entries.length / (this.#namesWithTerm.get(term) ?? 1));
    return 1 / (1 + UNASKED_WORD_COST * unasked.reduce((sum, term) => sum + rarity(term), 0));
  }
}
