import { once } from "node:events";
import { type AuditRecord, ConfigError } from "@yamkit/core";
import { countNoun, DECISIONS, didYouMean, excerpt, readLog, Selector } from "@yamkit/core/internal";
import { printable } from "@yamkit/gateway/command";
import { alignColumns, paint, print, warn } from "../output.ts";
import { auditFiles } from "./audit-files.ts";

const MS_PER_UNIT: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const MAX_IN_SUMMARY = 10;

interface ShowFlags {
  readonly config?: string;
  readonly caller?: string;
  readonly tool?: string;
  readonly decision?: string[];
  readonly since?: string;
  readonly until?: string;
  readonly json?: boolean;
  readonly summary?: boolean;
}

/** `yamcp audit show`. It streams, so a log of any size will do. */
export async function auditShow(files: string[], flags: ShowFlags): Promise<void> {
  const matches = filterOf(flags);
  const totals = {
    decisions: new Map<string, number>(),
    tools: new Map<string, number>(),
    callers: new Map<string, number>(),
  };
  let [calls, unreadable] = [0, 0];
  for await (const { text, record } of readLog(await auditFiles(files, flags))) {
    if (!record) unreadable++;
    if (!record || !matches(record)) continue;
    const weight = record.count ?? 1;
    const add = (tally: Map<string, number>, key: string) => tally.set(key, (tally.get(key) ?? 0) + weight);
    calls += weight;
    add(totals.decisions, record.decision);
    add(totals.tools, record.tool || "-");
    add(totals.callers, record.caller || "-");
    if (!flags.summary) print(flags.json ? text : lineOf(record));
    if (process.stdout.destroyed) return;
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain").catch(() => {});
  }
  if (unreadable > 0) warn([`left out ${countNoun(unreadable, "line")} with no audit record.`]);

  const ranked = Object.entries(totals).map(([title, tally]) => ({
    title,
    rows: [...tally].sort(([, a], [, b]) => b - a),
  }));
  if (flags.json) {
    if (flags.summary)
      print(
        JSON.stringify(
          { calls, ...Object.fromEntries(ranked.map(({ title, rows }) => [title, Object.fromEntries(rows)])) },
          null,
          2,
        ),
      );
    return;
  }
  print(`${calls > 0 && !flags.summary ? "\n" : ""}${countNoun(calls, "call")}`);
  for (const { title, rows } of calls > 0 ? ranked : []) {
    print(`\nBy ${title.slice(0, -1)}:`);
    for (const row of alignColumns(
      rows.slice(0, MAX_IN_SUMMARY).map(([name, number]) => [oneLine(name), String(number)]),
    ))
      print(`  ${row.join("  ").trimEnd()}`);
    if (rows.length > MAX_IN_SUMMARY) print(`  and ${rows.length - MAX_IN_SUMMARY} more`);
  }
}

function filterOf({ caller, tool, decision, since, until }: ShowFlags): (record: AuditRecord) => boolean {
  const unknown = decision?.find((given) => !DECISIONS.some((known) => known === given));
  if (unknown !== undefined)
    throw new ConfigError(
      `"${unknown}" is not a decision.${didYouMean(unknown, DECISIONS) || ` They are: ${DECISIONS.join(", ")}.`}`,
    );
  const [callers, tools] = [new Selector(caller ?? "*"), new Selector(tool ?? "*")];
  const [from, to] = [
    since === undefined ? -Infinity : timeOf("--since", since),
    until === undefined ? Infinity : timeOf("--until", until),
  ];
  return (record) => {
    const time = Date.parse(record.ts);
    return (
      time >= from &&
      time < to &&
      (decision?.includes(record.decision) ?? true) &&
      callers.matches({ name: record.caller }) &&
      tools.matches({ name: record.tool })
    );
  };
}

/** A time without a zone is UTC, as the log's are. */
function timeOf(flag: string, text: string): number {
  const [, amount, unit = ""] = /^(\d+)([smhd])$/.exec(text) ?? [];
  if (amount !== undefined) return Date.now() - Number(amount) * (MS_PER_UNIT[unit] ?? 0);
  const [, date, clock = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  const time = Date.parse(`${date}T${clock}${zone}`);
  if (Number.isNaN(time) || !new Date(`${date}T00:00Z`).toISOString().startsWith(date ?? ""))
    throw new ConfigError(
      `${flag} takes a time such as 2026-01-31 or 2026-01-31T09:00Z, or an age such as 15m, 2h or 7d.`,
    );
  return time;
}

function lineOf({
  ts,
  decision,
  caller,
  tool,
  upstreamStatus,
  reason,
  args,
  count: times,
  address,
}: AuditRecord): string {
  const details = [
    upstreamStatus,
    reason && `(${reason})`,
    address,
    times && `×${times}`,
    tool && excerpt(JSON.stringify(args) ?? "", 120),
  ];
  const rest = [(caller || "-").padEnd(12), tool || "-", ...details.filter(Boolean)].join("  ");
  return `${oneLine(ts)}  ${paint(decision === "ok" ? "green" : "red", oneLine(decision).padEnd(15))}  ${oneLine(rest)}`;
}

/** A caller chooses the name of a tool that does not exist, and must not be able to draw a line of its own with it. */
function oneLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}
