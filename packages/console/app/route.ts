import { useSyncExternalStore } from "react";

/** A kind of page. */
export type Section = "sessions" | "proposals" | "runs";

function subscribe(subscriber: () => void): () => void {
  addEventListener("hashchange", subscriber);
  return () => removeEventListener("hashchange", subscriber);
}

export function makeHref(section: Section, id = ""): string {
  return `#/${section}/${encodeURIComponent(id)}`;
}

/** The page that the address names. */
export function useRoute(): { section: Section; id: string } {
  const [, section, id = ""] = useSyncExternalStore(subscribe, () => location.hash).split("/");
  return { section: section === "proposals" || section === "runs" ? section : "sessions", id: decodeURIComponent(id) };
}
