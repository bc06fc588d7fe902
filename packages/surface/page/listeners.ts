// Which events the page listens for on each element. No API tells, so the listeners are noted as they are added.

const PRESS_EVENTS = ["click", "dblclick", "mousedown", "pointerdown", "mouseup", "pointerup"];
const KEY_EVENTS = ["keydown", "keyup", "keypress"];
const WHEEL_EVENTS = ["wheel", "mousewheel"];
const DROP_EVENTS = ["drop", "dragover"];

/** A framework's root listens for every kind of event, on behalf of the whole page. React's has over 80. */
const MAX_OWN_EVENT_TYPES = 40;

const eventTypes = new WeakMap<Element, Set<string>>();

export function watchListeners(): void {
  EventTarget.prototype.addEventListener = new Proxy(Reflect.get(EventTarget.prototype, "addEventListener"), {
    apply(add, target: EventTarget | undefined, args: unknown[]): unknown {
      if (target instanceof Element) eventTypes.set(target, (eventTypes.get(target) ?? new Set()).add(String(args[0])));
      return Reflect.apply(add, target, args);
    },
  });
}

function hasListener(element: Element, wanted: readonly string[]): boolean {
  const types = eventTypes.get(element);
  return types !== undefined && types.size <= MAX_OWN_EVENT_TYPES && wanted.some((type) => types.has(type));
}

/** Whether the page has given an element a handler for presses, as in `<div onclick="open()">`. */
export function listensForPresses(element: Element): boolean {
  const html = element as HTMLElement;
  return (
    hasListener(element, PRESS_EVENTS) ||
    Boolean(html.onclick ?? html.ondblclick ?? html.onmousedown ?? html.onpointerdown)
  );
}

export function listensForWheel(element: Element): boolean {
  return hasListener(element, WHEEL_EVENTS) || Boolean((element as HTMLElement).onwheel);
}

export function listensForKeys(element: Element): boolean {
  return hasListener(element, KEY_EVENTS) || Boolean((element as HTMLElement).onkeydown);
}

export function listensForDrops(element: Element): boolean {
  return hasListener(element, DROP_EVENTS) || Boolean((element as HTMLElement).ondrop);
}
