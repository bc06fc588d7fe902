// What can be known only by being there before the page's own scripts.
import { PASSWORD_BINDING } from "../src/adapters/browser/page-api.ts";
import { getFocusedElement, rememberShadowRoot } from "./dom.ts";
import { flushChanges, observe } from "./mutations.ts";
import { isPasswordField } from "./passwords.ts";
import { noteWheelListener } from "./scroll.ts";

const PRESS_EVENTS = /^(?:click|dblclick|mousedown|pointerdown)$/;

const listening = new WeakSet<EventTarget>();

/** Whether the page has given an element a handler for presses, as in `<div onclick="open()">`. */
export function listensForPresses(element: Element): boolean {
  return listening.has(element) || Boolean((element as HTMLElement).onclick ?? (element as HTMLElement).ondblclick);
}

export function installHooks(): void {
  observe(document);
  watchShadowRoots();
  addEventListener("input", reportPassword, true);
  watchPressListeners();
}

function watchShadowRoots(): void {
  Element.prototype.attachShadow = new Proxy(Reflect.get(Element.prototype, "attachShadow"), {
    apply(attach, host: Element, args) {
      const root = Reflect.apply(attach, host, args) as ShadowRoot;
      rememberShadowRoot(host, root);
      observe(root);
      return root;
    },
  });
}

/** Tells the session what has been typed into a password field, so that it can keep that out of replies. */
function reportPassword(): void {
  const field = getFocusedElement();
  flushChanges();
  if (!field || !isPasswordField(field)) return;
  const report = Reflect.get(globalThis, PASSWORD_BINDING) as ((value: string) => void) | undefined;
  report?.(field.value);
}

function watchPressListeners(): void {
  EventTarget.prototype.addEventListener = new Proxy(Reflect.get(EventTarget.prototype, "addEventListener"), {
    apply(add, target: EventTarget | undefined, args: unknown[]): unknown {
      if (target instanceof Element && PRESS_EVENTS.test(String(args[0]))) listening.add(target);
      noteWheelListener(target, args[0]);
      return Reflect.apply(add, target, args);
    },
  });
}
