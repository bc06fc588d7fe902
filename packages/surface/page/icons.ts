// What an icon shows, in a word.

const MAX_ICON_LENGTH = 60;

/** An icon is a few elements: a wrapper, an `<svg>` and its first shapes. */
const MAX_ELEMENTS_INSIDE = 6;

/** A `data:` address may be megabytes long. */
const MAX_URL_LENGTH = 500;

/** The prefixes of the common icon sets' classes. */
const SET_PREFIX =
  /^(?:icon-tabler|fa|bi|bx|la|mdi|ph|pi|ri|ti|ion|icon|codicon|feather|glyphicon|lucide|octicon)-(?=.)/;

/** Classes with such a prefix that only style an icon: `fa-solid`, `ph-bold`, `icon-button`, `mdi-24px`. */
const STYLE_CLASSES = [
  /^fa-(?:solid|regular|light|thin|duotone|brands|sharp|classic|border|inverse|beat|fade|pulse|(?:pull|rotate|flip|stack)-.*)$/,
  /^ph-(?:thin|light|bold|fill|duotone)$/,
  /^icon-(?:tabler|white|only|btn|button|wrapper|container)$/,
  /^\w+-(?:fw|spin|\d+x|\d*x[sl]|sm|md|lg|\d+px|w-\d+)$/,
];

/** Only an icon's file name is used, since that of a photograph may be a person's. */
const ICON_URL = /^(?!data:)[^?#]*(?:icon|\.svg|\.gif)/;

/** The `trash` in `/img/trash.svg?v=2`. */
const FILE_NAME = /^(?:[^?#]*\/)?([^/?#]+)\.\w+(?:[?#]|$)/;

/** What a build adds to a file's name, as in `trash-4f9a1c` or `trash.BxQz-kPa`. It has a digit or two capitals. */
const HASH = /[-.](?=[\w-]*(?:\d|[A-Z][\w-]*[A-Z]))(?:[\w-]{8}|\w{6,})$/;

/** The same picture, as it is drawn when it is chosen or under the pointer: `star-fill`, `StarOutlined`. */
const VARIANT = /(?:[-_](?:fill|filled|solid|line|outline|border|o|hover|over|active)|Outlined)$/;

/** A word for the icon in a control, such as `trash`. */
export function findIcon(control: Element): string | undefined {
  const inside = Array.prototype.slice.call(control.getElementsByTagName("*"), 0, MAX_ELEMENTS_INSIDE) as Element[];
  // The innermost comes first, since a wrapper's class may look like an icon's.
  const drawn = [...inside.reverse(), control].filter((element) => element.checkVisibility());
  return drawn.map(namePicture).find(Boolean)?.slice(0, MAX_ICON_LENGTH).replace(VARIANT, "");
}

function namePicture(element: Element): string | undefined {
  const { localName } = element;
  const classes = element.getAttribute("class") ?? "";
  // <img src="/icons/trash.svg">
  if (localName === "img") return nameIconFile(element.getAttribute("src")?.slice(0, MAX_URL_LENGTH) ?? "");
  // <use href="sprite.svg#icon-trash">
  if (element instanceof SVGUseElement) return element.href.baseVal.split("#")[1]?.replace(SET_PREFIX, "");
  // <i class="material-icons">delete</i>
  if (/\bmaterial-(?:icons|symbols)/.test(classes)) return element.textContent?.trim();
  // <svg data-icon="trash">
  const declared = element.getAttribute("data-icon");
  if (declared !== null) return declared;
  // <i class="fa-solid fa-trash">
  const iconClass = classes.split(/\s+/).find(isIconClass);
  if (iconClass) return iconClass.replace(SET_PREFIX, "");
  // <svg data-testid="DeleteIcon">
  return localName === "svg" ? element.getAttribute("data-testid")?.replace(/Icon$/, "") : undefined;
}

function nameIconFile(url: string): string | undefined {
  return ICON_URL.test(url) ? FILE_NAME.exec(url)?.[1]?.replace(HASH, "") : undefined;
}

function isIconClass(name: string): boolean {
  return SET_PREFIX.test(name) && !STYLE_CLASSES.some((style) => style.test(name));
}

/** Whether an element is small enough in its build to be an icon. */
export function couldBeIcon(element: Element): boolean {
  return element.localName === "svg" || element.getElementsByTagName("*")[MAX_ELEMENTS_INSIDE] === undefined;
}

/** A word for an icon that stands by itself, if it can be seen now. A tick often waits unseen until its item is chosen. */
export function findShownIcon(element: Element): string | undefined {
  let picture: Element | null = element;
  while (picture) {
    const name = namePicture(picture);
    if (name) return picture.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ? name : undefined;
    picture = picture.childElementCount === 1 ? picture.firstElementChild : null;
  }
  return undefined;
}
