/** Such as `password`, `new_password` or `pwd`. */
const PASSWORD_NAME = /^(?:.*password|passwd|pwd)$/i;

const passwordFields = new WeakSet<Node>();

/** A field that has held a password is taken to hold one for life. */
export function rememberPasswordField(field: Node): void {
  passwordFields.add(field);
}

/** Whether a field holds a password, even after "show password" has made it a text field. */
export function isPasswordField(element: Element): element is HTMLInputElement {
  if (!(element instanceof HTMLInputElement)) return false;
  if (element.type === "password" || isPasswordInTextField(element)) passwordFields.add(element);
  return passwordFields.has(element);
}

/** Such as `<input autocomplete="current-password">` or `<input name="pwd">`. */
function isPasswordInTextField(field: HTMLInputElement): boolean {
  if (field.type !== "text") return false;
  return /-password/.test(field.autocomplete) || PASSWORD_NAME.test(field.name) || drawsDots(field);
}

/** Whether a field hides what is typed, by its type or by a style. */
export function drawsDots(field: HTMLInputElement): boolean {
  return (
    field.type === "password" ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"))
  );
}
