import type { SurfaceElement, SurfaceView } from "@yamkit/core";
import { REDACTED } from "@yamkit/core/internal";

/** Of a longer value, only the start is remembered as a password. */
const MAX_PASSWORD_LENGTH = 1000;

/** The names of some elements, and of all that is inside them. */
export function listNames(elements: readonly SurfaceElement[]): string[] {
  return elements.flatMap(({ name, children = [] }) => {
    const inner = listNames(children);
    return name ? [name, ...inner] : inner;
  });
}

/** Every text in a view, apart from what its password fields hold. */
export function listShownTexts({ title = "", url = "", elements }: SurfaceView): string[] {
  const listTexts = ({ name = "", value = "", secrecy, attributes = {}, children = [] }: SurfaceElement): string[] => [
    name,
    secrecy ? "" : value,
    ...Object.values(attributes),
    ...children.flatMap(listTexts),
  ];
  return [title, url, ...elements.flatMap(listTexts)];
}

/** What the password fields among some elements hold. */
export function listPasswords(elements: readonly SurfaceElement[], found: string[] = []): string[] {
  for (const { secrecy, value, children } of elements) {
    if (secrecy && value && value !== REDACTED) found.push(value.slice(0, MAX_PASSWORD_LENGTH));
    if (children) listPasswords(children, found);
  }
  return found;
}
