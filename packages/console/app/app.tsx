import { type ReactNode, useEffect, useState } from "react";
import icon from "./icon.svg";
import { connection, useConnection } from "./connection.ts";
import { Empty } from "./components.tsx";
import { ProposalList, ProposalPage } from "./project/proposals.tsx";
import { RunList, RunPage } from "./project/runs.tsx";
import { type ProjectState, useProject } from "./project/use-project.ts";
import { makeHref, type Section, useRoute } from "./route.ts";
import { SessionList, SessionsPage } from "./sessions/sessions.tsx";

const STATUS = { connecting: "Connecting…", connected: "Connected", lost: "Reconnecting…", "signed out": "" };

export function App(): ReactNode {
  const { status, sessions, problem } = useConnection();
  const { section, id } = useRoute();
  const { project, reload } = useProject();
  if (status === "signed out") {
    return (
      <main>
        <Empty title="This link is no longer valid">
          <p>
            Each start of <code>yam ui</code> makes a new one. Open the address that it printed.
          </p>
        </Empty>
      </main>
    );
  }

  const tab = (name: Section, label: string, count = 0) => (
    <a href={makeHref(name)} aria-current={section === name ? "true" : undefined}>
      {label} {count > 0 && <span className="count">{count}</span>}
    </a>
  );
  return (
    <div className="frame">
      <nav aria-label="Console">
        <div className="brand">
          <img src={icon} alt="" /> yam
        </div>
        <div className="tabs">
          {tab("sessions", "Sessions", sessions.length)}
          {tab("proposals", "Proposals", project?.proposals.length)}
          {tab("runs", "Runs")}
        </div>
        {section === "sessions" && <SessionList id={id} />}
        {section === "proposals" && <ProposalList project={project} id={id} />}
        {section === "runs" && <RunList project={project} id={id} />}
        <div className="foot">
          <span role="status" className={`status ${status}`}>
            {STATUS[status]}
          </span>
          <ThemeChoice />
        </div>
      </nav>
      <main>
        {status === "lost" && (
          <p role="alert" className="banner error">
            The connection to <code>yam ui</code> is lost, so this may be out of date. It is tried again every second.
          </p>
        )}
        {problem && (
          <p role="alert" className="banner error">
            <span>{problem}</span>
            <button type="button" onClick={() => connection.update({ problem: undefined })}>
              Dismiss
            </button>
          </p>
        )}
        {section === "sessions" ? (
          <SessionsPage id={id} />
        ) : (
          <ProjectPage section={section} project={project} id={id} reload={reload} />
        )}
      </main>
    </div>
  );
}

interface ProjectPageProps {
  readonly section: "proposals" | "runs";
  readonly project: ProjectState;
  readonly id: string;
  readonly reload: () => Promise<void>;
}

function ProjectPage({ section, project, id, reload }: ProjectPageProps): ReactNode {
  if (project === undefined) return null;
  if (project === null) {
    return (
      <Empty title="No project">
        <p>
          Proposals and runs belong to a project. Make one with <code>yam init</code>, and start <code>yam ui</code> in
          its folder.
        </p>
      </Empty>
    );
  }
  if (section === "runs") return <RunPage project={project} id={id} />;
  return <ProposalPage project={project} id={id} reload={reload} />;
}

function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(() => localStorage.getItem("theme") ?? "light dark");
  useEffect(() => {
    document.documentElement.style.colorScheme = theme;
    localStorage.setItem("theme", theme);
  }, [theme]);
  return (
    <select aria-label="Theme" value={theme} onChange={({ target }) => setTheme(target.value)}>
      <option value="light dark">System theme</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}
