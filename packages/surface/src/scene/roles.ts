interface Part {
  readonly role: string;
}

const roles = (names: string) => {
  const set = new Set(names.split(" "));
  return ({ role }: Part) => set.has(role);
};

/** Whether a part holds a value that is typed or chosen. */
export const isField = roles("textbox searchbox combobox spinbutton slider listbox");

const isPressed = roles(
  "button link checkbox radio switch tab option treeitem menuitem menuitemcheckbox menuitemradio clickable operation",
);

/** Whether a part is there to be operated. */
export const isControl = (part: Part): boolean => isField(part) || isPressed(part);

/** Whether a part is one of a series, and is known by what it shows. */
export const isRow = roles("row listitem article");

/** Whether a part is a table's cell. */
export const isCell = roles("cell gridcell columnheader rowheader");

/** Whether a part is a window of its own, or stands in for one. */
export const isDialog = roles("dialog alertdialog");

/** Whether a part only shows text. */
export const isPlain = roles("text term definition");

/** Whether a box is ticked, or a toggle button is down. */
export function isChecked({ states }: { readonly states: readonly string[] }): boolean {
  return states.includes("checked") || states.includes("pressed");
}
