interface HasRole {
  readonly role: string;
}

/** A test for any of some roles, which are separated by spaces. */
export function matchRoles(names: string): (node: HasRole) => boolean {
  const roles = new Set(names.split(" "));
  return ({ role }) => roles.has(role);
}

/** Whether a node holds a value that is typed or chosen. */
export const isField = matchRoles("textbox searchbox combobox spinbutton slider listbox");

const isPressable = matchRoles(
  "button link checkbox radio switch tab option treeitem menuitem menuitemcheckbox menuitemradio clickable operation",
);

/** Whether a node is there to be operated. */
export const isControl = (node: HasRole): boolean => isField(node) || isPressable(node);

/** Whether a node is one of a series, and is known by what it shows. */
export const isRow = matchRoles("row listitem article");

/** Whether a node is made of rows and cells. */
export const isTable = matchRoles("table grid treegrid");

/** Whether a node is a table's cell. */
export const isCell = matchRoles("cell gridcell columnheader rowheader");

/** Whether a node is a window of its own, or stands in for one. */
export const isDialog = matchRoles("dialog alertdialog");

/** Whether a node only shows text. */
export const isPlain = matchRoles("text term definition");

/** Whether a box is ticked, or a toggle button is down. */
export function isChecked({ states }: { readonly states: readonly string[] }): boolean {
  return states.includes("checked") || states.includes("pressed");
}
