/** `true` is a yes and `false` a no. `undefined` means that the question was closed and nobody chose. */
export type Consent = boolean | undefined;

/** How a call can put a question to a person. */
export type Confirmer =
  /** Asks, and waits for the answer. The signal aborts when the call is cancelled or the time is up. */
  | { readonly kind: "ask"; ask(question: string, signal: AbortSignal): Promise<Consent> }
  /** Gets the question as a `PendingCall`, and repeats the call with the answer. */
  | { readonly kind: "deferred"; readonly answer?: { readonly ticket: string; readonly isYes: Consent } | undefined }
  /** Cannot ask, for this reason. */
  | { readonly kind: "unable"; readonly why: string };
