import { textsIn } from "@yamkit/core/internal";
import type { Reply, VerbCall } from "../broker/protocol.ts";
import { oneLine } from "../scene/quote.ts";
import { recordsShownIn } from "../scene/records.ts";
import { type ArgumentsOf, stepsOf } from "../tools/arguments.ts";
import { isDistinctive } from "./distinctive.ts";
import { failure } from "./failure.ts";
import type { Session } from "./session.ts";
import { type Answer, Turn } from "./turn.ts";
import { type SessionVerb, VERBS } from "./verbs.ts";

/** What a read found may be a table or JSON, which masking can tell only from its beginning on. */
const MAX_TEXT_FOR_MASKING = 100_000;

/** Runs a verb on a session, and notes it in the timeline. A failure is a reply too. */
export async function answer<Name extends SessionVerb>(
  session: Session,
  call: VerbCall<Name>,
  signal: AbortSignal,
): Promise<Reply> {
  const { verb, actor, args, grants, hidden = [], restored, isTraced } = call;
  const turn = new Turn(session, call, signal);
  for (const secret of [...grants.secrets.map(({ value }) => value).filter(isDistinctive), ...hidden])
    session.secrets.add(secret);

  const outcome = await session
    .during<Answer & Pick<Reply, "error">>(async () => VERBS[verb](turn))
    .catch((error: unknown) => failure(error, session));
  const deeds =
    turn.deeds.length === 0 && (args.intent || (verb === "act" && outcome.error))
      ? [oneLine(verb === "act" ? (stepsOf(args as ArgumentsOf<"act">)[0]?.action ?? verb) : verb, 40)]
      : turn.deeds;
  for (const [index, text] of deeds.entries()) {
    const isLast = index === deeds.length - 1;
    const intent = index === 0 ? args.intent?.slice(0, 500) : undefined;
    session.timeline.add({ kind: "action", text, actor, intent, outcome: (isLast && outcome.error?.code) || "ok" });
  }
  return {
    ...outcome,
    session: session.summary,
    secrets: [...new Set(textsIn(args).flatMap((text) => session.secrets.foundIn(text)))],
    records: restored && [
      recordsShownIn(outcome.text, session.scene),
      outcome.value?.slice(0, MAX_TEXT_FOR_MASKING) ?? "",
    ],
    traces: isTraced ? turn.traces : undefined,
  };
}
