import { WorkError } from "../errors/errors.js";
import { shellQuote } from "../process/shell.js";
import { findProgram } from "../requirements/find.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import type { Target } from "./host.js";

/** For a built-in host that starts the program which a recipe names as `run.emulator`. */
export function emulatorObstacle(host: string, { run }: Target): string | undefined {
  return run.host === host && run.emulator ? undefined : `its recipe names no emulator for ${host}`;
}

export function requireEmulator({ run, selection }: Toolchain): string {
  const file = findProgram(run.emulator ?? "");
  if (file !== undefined) return file;
  throw new WorkError(`${run.emulator} is not installed, and the host ${run.host} needs it`, {
    hint: `Run: xtc doctor ${shellQuote(selection.recipe)} --install`,
  });
}
