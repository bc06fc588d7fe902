/** A live view takes every key, Tab too. This one moves the keyboard on to the button that hands control back. */
export function leavesView(event: Pick<KeyboardEvent, "key" | "preventDefault">): boolean {
  if (event.key !== "F6") return false;
  event.preventDefault();
  document.querySelector<HTMLElement>("header .primary")?.focus();
  return true;
}
