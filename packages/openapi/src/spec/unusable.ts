/** Says why one operation cannot become a tool. The rest of the spec still loads. */
export class Unusable extends Error {
  override readonly name = "Unusable";
}
