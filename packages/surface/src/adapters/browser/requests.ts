import type { Page, Request } from "playwright-core";

/** Whether a request is a pop-up's first, which Playwright gives no frame. */
export function opensPopUp(request: Request): boolean {
  try {
    request.frame();
    return false;
  } catch {
    return request.isNavigationRequest();
  }
}

/** The tab whose own document a request asks for. */
export function pageLoadedBy(request: Request): Page | undefined {
  try {
    return request.isNavigationRequest() && !request.frame().parentFrame() ? request.frame().page() : undefined;
  } catch {
    // A pop-up's first request comes before its frame.
    return undefined;
  }
}

/** Whether a request is a POST, or a POST was redirected to it. */
export function isOrFollowsPost(request: Request | null): boolean {
  return request !== null && (request.method() === "POST" || isOrFollowsPost(request.redirectedFrom()));
}
