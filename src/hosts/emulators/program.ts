import { WorkError } from "../../base/errors.js";
import { shellQuote } from "../../base/process/shell.js";
import { findProgram } from "../../engine/requirements/find.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import type { Target } from "../host.js";

/** Says why a built-in host cannot run a target, if the recipe names no `run.emulator` for it. */
export function emulatorObstacle(host: string, { run }: Target): string | undefined {
  return run.host === host && run.emulator ? undefined : `its recipe names no emulator for ${host}`;
}

export function requireEmulator({ run, selection }: Toolchain): string {
  const file = findProgram(run.emulator ?? "");
  if (file !== undefined) return file;
  throw new WorkError(
    "missing-tool",
    `${run.emulator} is not installed, and the host ${run.host} needs it`,
    {
      hint: `Run: xtc doctor ${shellQuote(selection.recipe)} --install`,
    },
  );
}
