import { useCallback, useEffect, useState } from "react";
import type { ProjectSummary } from "../../src/messages.ts";
import { post } from "../api.ts";

const REFRESH_MS = 3000;

/** It is `undefined` until the server has answered, and `null` if the console was started outside a project. */
export type ProjectState = ProjectSummary | null | undefined;

/** The project, which is read again every few seconds, and at once by `reload`. */
export function useProject(): { project: ProjectState; reload: () => Promise<void> } {
  const [project, setProject] = useState<ProjectState>();
  // A lost connection has a banner of its own.
  const reload = useCallback(() => post<ProjectSummary | null>("/api/project").then(setProject, () => {}), []);
  useEffect(() => {
    void reload();
    const timer = setInterval(() => {
      if (!document.hidden) void reload();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  return { project, reload };
}
