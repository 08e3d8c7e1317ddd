import { program } from "../../recipe/requirements.js";
import { findRequirements } from "../requirements/find.js";
import { openDistcc, reportTrouble, type Distcc } from "./distcc.js";

/** The programs that can stand in front of a compiler. Neither is in any key. */
export interface Helpers {
  ccache?: string | undefined;
  distcc?: Distcc | undefined;
}

/** Lends ccache if this machine has it, and distcc if there are `hosts`. */
export async function withHelpers(
  hosts: string | undefined,
  jobs: number,
  use: (helpers: Helpers) => Promise<void>,
): Promise<void> {
  const requires = { ccache: program("ccache", "saves compiling a file again") };
  const wanted = process.env.CCACHE_DISABLE === undefined ? ["ccache"] : [];
  const findings = await findRequirements({ requires, variables: {} }, wanted);
  const distcc = hosts === undefined ? undefined : await openDistcc(hosts, jobs);
  try {
    await use({ ccache: findings.get("ccache")?.path, distcc });
  } finally {
    if (distcc) reportTrouble(distcc);
  }
}
