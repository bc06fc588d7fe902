// Copying and pasting by events alone. The system's clipboard is the person's, and is never touched.

const EVENT_OPTIONS = { bubbles: true, cancelable: true, composed: true };

/** Offers an element a text as a paste, and says whether the page took it. */
export function sendPaste(element: Element, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return !element.dispatchEvent(new ClipboardEvent("paste", { ...EVENT_OPTIONS, clipboardData }));
}

/** What the page would put on the clipboard for an element. */
export function sendCopy(element: Element): DataTransfer {
  const clipboardData = new DataTransfer();
  element.dispatchEvent(new ClipboardEvent("copy", { ...EVENT_OPTIONS, clipboardData }));
  return clipboardData;
}
