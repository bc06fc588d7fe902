import { AuditTrail, Pipeline, Policy, textResult } from "../src/index.ts";

export const caller = { subject: "tester" };

/** A read tool that answers with its own name, unless `rest` says otherwise. */
export function tool(name, rest = {}) {
  return {
    name,
    description: name,
    effect: "read",
    inputSchema: { type: "object" },
    run: async () => textResult(name),
    ...rest,
  };
}

/** A pipeline that exposes everything and keeps its audit records in `records`. */
export function pipelineOf(tools, { redactFields, ...options } = {}) {
  const records = [];
  const audit = new AuditTrail(
    { write: (record) => void records.push(JSON.parse(JSON.stringify(record))) },
    { redactFields },
  );
  const pipeline = new Pipeline({ tools, policy: new Policy({ mode: "denylist" }), audit, ...options });
  const call = (name, args?, rest = {}) => pipeline.call({ name, arguments: args, caller, ...rest });
  return { pipeline, records, call };
}
