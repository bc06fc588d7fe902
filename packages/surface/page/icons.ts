// What the picture on a control with no words shows.

const LONGEST_ICON = 60;
const MOST_ELEMENTS_INSIDE = 5;

/** The prefixes of the common icon sets' classes. */
const SET = /^(?:fa|bi|bx|la|mdi|ph|pi|ri|ti|ion|icon|codicon|feather|glyphicon|lucide|octicon)-(?=.)/;

/** What follows such a prefix in a class that only styles an icon. */
const STYLE =
  /^(?:solid|regular|light|thin|bold|fill|duotone|brands|fw|spin|only|btn|button|\d+x|\d*x[sl]|sm|md|lg|\d+px|w-\d+)$/;

/** The name of a file that is an icon. That of a photograph may be a person's. */
const FILE = /^(?=[^?#]*(?:icon|\.svg|\.gif))(?!data:)(?:[^?#]*\/)?([^/?#]+)\.\w+(?:[?#]|$)/;

/** A word for the icon in a control, such as `trash`. */
export function iconOf(control: Element): string | undefined {
  const inside = Array.prototype.slice.call(control.getElementsByTagName("*"), 0, MOST_ELEMENTS_INSIDE) as Element[];
  return [...inside, control].map(pictureIn).find(Boolean)?.slice(0, LONGEST_ICON);
}

function pictureIn(element: Element): string | undefined {
  const { localName, classList } = element;
  if (localName === "img") return FILE.exec(element.getAttribute("src")?.slice(0, 500) ?? "")?.[1];
  if (element instanceof SVGUseElement) return element.href.baseVal.split("#")[1]?.replace(SET, "");
  // Material's fonts draw a word as its picture.
  if (/\bmaterial-(?:icons|symbols)/.test(classList.value)) return element.textContent?.trim();
  const named = [...classList].filter((name) => SET.test(name)).map((name) => name.replace(SET, ""));
  return (
    element.getAttribute("data-icon") ??
    named.find((name) => !STYLE.test(name)) ??
    (localName === "svg" ? element.getAttribute("data-testid")?.replace(/Icon$/, "") : undefined)
  );
}
