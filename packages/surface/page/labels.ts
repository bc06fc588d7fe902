// What a `<label>` does for its control.

/**
 * A box or a file field that is hidden is operated through its label, which then stands in for it:
 *
 *     <label><input type="file" hidden> Upload</label>
 */
export function isOperatedByLabel(control: HTMLElement): boolean {
  return (
    control.matches("[type=checkbox], [type=radio], [type=file]") &&
    !control.checkVisibility({ visibilityProperty: true })
  );
}

/** Whether a label's text will be shown as its control's name, so that it needs no node of its own. */
export function isNamedByLabel(control: HTMLElement): boolean {
  return !control.hasAttribute("aria-label") && control.checkVisibility();
}
