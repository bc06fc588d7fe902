/** Says why one operation cannot become a tool. The rest of the spec still loads. */
export class UnusableError extends Error {
  override readonly name = "UnusableError";
}
