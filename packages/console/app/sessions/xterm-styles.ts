/**
 * xterm.js makes `<style>` elements and sets `style` attributes, and the page's content security policy blocks both.
 * This gives each such element the page's nonce, and sets each such attribute through `element.style`, which is allowed.
 */
export function allowXtermStyles(): void {
  const nonce = document.querySelector<HTMLMetaElement>("meta[property=csp-nonce]")?.nonce ?? "";
  const createElement = document.createElement.bind(document);
  document.createElement = (tag: string) => {
    const element = createElement(tag);
    if (tag === "style") element.nonce = nonce;
    if (tag === "span") redirectStyleAttribute(element);
    return element;
  };
}

function redirectStyleAttribute(element: HTMLElement): void {
  const setAttribute = element.setAttribute.bind(element);
  element.setAttribute = (name, value) => {
    if (name === "style") element.style.cssText = value;
    else setAttribute(name, value);
  };
}
