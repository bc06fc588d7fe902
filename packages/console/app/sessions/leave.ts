/**
 * A live view takes every key, even Tab, so F6 moves the focus to the button that hands control back.
 * Gives whether the key was F6.
 */
export function handleLeaveKey(event: Pick<KeyboardEvent, "key" | "preventDefault">): boolean {
  if (event.key !== "F6") return false;
  event.preventDefault();
  document.querySelector<HTMLElement>("header .primary")?.focus();
  return true;
}
