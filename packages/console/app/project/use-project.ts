import { useCallback, useEffect, useState } from "react";
import type { ProjectSummary } from "../../src/messages.ts";
import { post } from "../api.ts";

const REFRESH_MS = 3000;

/** The project, which is `null` if there is none, and the way to read it again at once. */
export function useProject(): [ProjectSummary | null | undefined, () => Promise<void>] {
  const [project, setProject] = useState<ProjectSummary | null>();
  // A lost connection has a banner of its own.
  const reload = useCallback(() => post<ProjectSummary | null>("/api/project").then(setProject, () => {}), []);
  useEffect(() => {
    void reload();
    const timer = setInterval(() => document.hidden || void reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  return [project, reload];
}
