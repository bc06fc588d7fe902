import { verifyLog } from "@yamkit/core";
import { countNoun } from "@yamkit/core/internal";
import { paint, print } from "../output.ts";
import { auditFiles, auditKeyOf } from "./audit-files.ts";

/** `yamcp audit verify`. */
export async function auditVerify(
  files: string[],
  flags: { config?: string; keyEnv?: string; json?: boolean },
): Promise<void> {
  const key = await auditKeyOf(flags);
  const verification = await verifyLog(await auditFiles(files, flags), key);
  const { lines, heads, faults, torn, truncated, fromEarlierFiles, unjoined } = verification;
  if (faults.length > 0) process.exitCode = 1;
  if (flags.json)
    return print(
      JSON.stringify(
        {
          intact: faults.length === 0,
          keyed: key !== undefined,
          lines,
          faults,
          torn,
          truncated,
          unjoined,
          heads: Object.fromEntries(heads),
        },
        null,
        2,
      ),
    );

  for (const fault of faults) print(fault);
  if (faults.length > 0)
    return print(paint("red", `Broken: ${countNoun(faults.length, "fault")} in the ${countNoun(lines, "line")} read.`));
  print(
    paint(
      "green",
      `Intact: ${countNoun(lines, "line")} in ${countNoun(heads.size, "chain")}, ${key === undefined ? "not keyed" : "keyed"}.`,
    ),
  );
  for (const place of torn) print(`${place} was cut short, as a full disk or a crash does, and holds no record.`);
  for (const file of truncated)
    print(
      `${file} was truncated while in use, which can lose a process's last lines with no trace. Rotate it by renaming.`,
    );
  for (const file of unjoined)
    print(`No process ran across the rotation to ${file}, so nothing proves that it follows the file before it.`);
  if (fromEarlierFiles > 0)
    print(
      `${countNoun(fromEarlierFiles, "chain")} began before a rotation. To check the joins, name the earlier files first.`,
    );
}
