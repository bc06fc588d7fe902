/** The global that holds the page script's API. */
export const PAGE_GLOBAL = "__yam";

/** The function through which a page reports what is typed into its password fields. */
export const PASSWORD_BINDING = "__yamPassword";

/** Where to press, or why not. */
export type Aim =
  | { readonly x: number; readonly y: number; readonly target: string }
  | { readonly refusal: string }
  | { readonly isStale: true };

/** What became of a press: it reached its element, it was stopped on its way to another, or its row had changed. */
export type Verdict = "landed" | "missed" | "stale";

/** How much of a document a tree takes in. */
export interface Reach {
  readonly maxNodes: number;
  /** In the whole tree. */
  readonly maxCharacters: number;
  /** In one text. */
  readonly maxTextLength: number;
  /** Takes in what is behind a modal too. */
  readonly isWhole: boolean;
  /** Takes in the tree's `sources` too. */
  readonly withSources?: boolean | undefined;
}

/** What the script in each page offers. Elements are named by their ids in the latest tree. */
export interface PageApi {
  /** The document as JSON: a `PageTree`. It is text because Playwright's own way to pass objects is slow. */
  tree(reach: Reach): string;
  /** The elements of the latest tree that may have a closed shadow root which the script does not know. */
  suspects(): unknown[];
  /** Takes in such a root. */
  adoptRoot(root: unknown): void;
  element(id: string): unknown;
  getId(element: unknown): string;
  /** Starts to count timers as part of an action. */
  begin(): void;
  /** Brings an element into view. With `willPress`, the next press is stopped if it would go astray. */
  aim(id: string, row: string | undefined, willPress: boolean): Aim;
  /** What became of the press that was last aimed. */
  verdict(): Verdict;
  /** Resolves when the page is at rest. Gives whether it has asked for a document, a tab or a download. */
  rest(maxMs: number): Promise<boolean>;
  /** Gives an element the keyboard, and says whether it took it. */
  focus(id: string): boolean;
  readField(id: string): { readonly value: string; readonly hasFocus: boolean } | undefined;
  /** The indexes of a list's selected options. */
  chosen(id: string): number[] | undefined;
  /** The indexes of the options that texts stand for, or the reason that there are none. */
  options(id: string, wanted: readonly string[]): number[] | string;
  /** Brings an element into view. With a direction, moves the area that it, or else the window's middle, is in. */
  scroll(id: string | undefined, direction: string | undefined): void;
}

/** An element of a page's tree. */
export interface PageNode {
  id: string;
  role: string;
  name?: string;
  value?: string;
  states?: string[];
  attributes?: Record<string, string>;
  secrecy?: "concealed" | "revealed";
  origin?: string;
  look?: number | undefined;
  isPartial?: boolean;
  children?: PageNode[];
}

/** One document. */
export interface PageTree {
  /** Differs for each document that a frame shows. */
  readonly document: string;
  readonly title: string;
  readonly nodes: PageNode[];
  readonly count: number;
  readonly isPartial: boolean;
  /** Whether `suspects` has anything to give. */
  readonly hasSuspects: boolean;
  /** Its preformatted texts, whole. */
  readonly sources?: readonly string[] | undefined;
}
