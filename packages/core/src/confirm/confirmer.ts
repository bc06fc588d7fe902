/** How a call can put a question to a person. */
export type Confirmer =
  /** Asks, and waits for the answer. The signal aborts when the call is cancelled or the time is up. */
  | { readonly kind: "ask"; ask(question: string, signal: AbortSignal): Promise<boolean> }
  /** Gets the question as a `PendingCall`, and repeats the call with the answer. */
  | { readonly kind: "deferred"; readonly answer?: { readonly ticket: string; readonly isYes: boolean } | undefined }
  /** Cannot ask, for this reason. */
  | { readonly kind: "unable"; readonly why: string };
