// What the picture on a control with no words shows.

const LONGEST_ICON = 60;
const MAX_ELEMENTS_INSIDE = 6;

/** The prefixes of the common icon sets' classes. */
const SET = /^(?:icon-tabler|fa|bi|bx|la|mdi|ph|pi|ri|ti|ion|icon|codicon|feather|glyphicon|lucide|octicon)-(?=.)/;

/** Classes with such a prefix that only style an icon. */
const STYLES = [
  /^fa-(?:solid|regular|light|thin|duotone|brands|sharp|classic|border|inverse|beat|fade|pulse|(?:pull|rotate|flip|stack)-.*)$/,
  /^ph-(?:thin|light|bold|fill|duotone)$/,
  /^icon-(?:tabler|white|only|btn|button|wrapper|container)$/,
  /^\w+-(?:fw|spin|\d+x|\d*x[sl]|sm|md|lg|\d+px|w-\d+)$/,
];

/** The name of a file that is an icon. That of a photograph may be a person's. */
const FILE = /^(?=[^?#]*(?:icon|\.svg|\.gif))(?!data:)(?:[^?#]*\/)?([^/?#]+)\.\w+(?:[?#]|$)/;

/** What a build adds to a file's name. */
const HASH = /[-.](?=[\w-]*(?:\d|[A-Z][\w-]*[A-Z]))(?:[\w-]{8}|\w{6,})$/;

/** The same picture, as it is drawn when it is chosen or under the pointer. */
const VARIANT = /(?:[-_](?:fill|filled|solid|line|outline|border|o|hover|over|active)|Outlined)$/;

/** A word for the icon in a control, such as `trash`. */
export function iconOf(control: Element): string | undefined {
  const inside = Array.prototype.slice.call(control.getElementsByTagName("*"), 0, MAX_ELEMENTS_INSIDE) as Element[];
  // The innermost comes first, since a wrapper's class may look like an icon's.
  const drawn = [...inside.reverse(), control].filter((element) => element.checkVisibility());
  return drawn.map(pictureIn).find(Boolean)?.slice(0, LONGEST_ICON).replace(VARIANT, "");
}

function pictureIn(element: Element): string | undefined {
  const { localName, classList } = element;
  if (localName === "img") return FILE.exec(element.getAttribute("src")?.slice(0, 500) ?? "")?.[1]?.replace(HASH, "");
  if (element instanceof SVGUseElement) return element.href.baseVal.split("#")[1]?.replace(SET, "");
  // Material's fonts draw a word as its picture.
  if (/\bmaterial-(?:icons|symbols)/.test(classList.value)) return element.textContent?.trim();
  const named = [...classList].find((name) => SET.test(name) && !STYLES.some((style) => style.test(name)));
  return (
    element.getAttribute("data-icon") ??
    named?.replace(SET, "") ??
    (localName === "svg" ? element.getAttribute("data-testid")?.replace(/Icon$/, "") : undefined)
  );
}
