import { type ReactNode, useEffect, useState } from "react";
import type { ProjectSummary } from "../../src/messages.ts";
import { post } from "../api.ts";
import { report } from "../link.ts";
import { Empty, Item } from "../parts.tsx";
import { hrefOf } from "../route.ts";
import { shortName } from "../sessions/words.ts";

type Run = ProjectSummary["runs"][number];

const titleOf = ({ stories }: Run) => (stories.length === 1 ? stories.join() : `${stories.length} stories`);
const timeOf = ({ startedAt }: Run) =>
  new Date(startedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function RunList({ project, id }: { project: ProjectSummary | null | undefined; id: string }): ReactNode {
  return (
    <ul className="items">
      {project?.runs.map((run, index) => (
        <Item
          key={run.id}
          href={hrefOf("runs", run.id)}
          isCurrent={id === "" ? index === 0 : id === run.id}
          title={titleOf(run)}
          detail={timeOf(run)}
          badge={<span className={`badge ${run.status}`}>{run.status}</span>}
        />
      ))}
    </ul>
  );
}

export function RunPage({ project, id }: { project: ProjectSummary; id: string }): ReactNode {
  const run = project.runs.find((each) => each.id === id) ?? project.runs[0];
  if (run) return <Report key={run.id} run={run} />;
  return (
    <Empty title="No runs yet">
      <p>Each replay of the project's flows leaves a report here.</p>
      <pre>yam run</pre>
    </Empty>
  );
}

function Report({ run }: { run: Run }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    post<{ url: string }>(`/api/runs/${encodeURIComponent(run.id)}/report`).then(
      (answer) => setUrl(answer.url),
      report,
    );
  }, [run.id]);
  return (
    <>
      <header className="page">
        <div>
          <h1>{titleOf(run)}</h1>
          <p>
            {timeOf(run)} · by {shortName(run.by)} · runs/{run.id}
          </p>
        </div>
        <span className={`badge large ${run.status}`}>{run.status}</span>
      </header>
      {url && <iframe title="The run's report" sandbox="" src={url} />}
    </>
  );
}
