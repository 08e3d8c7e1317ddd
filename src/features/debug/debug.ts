import { existsSync } from "node:fs";
import { symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WorkError } from "../../base/errors.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { runInForeground } from "../../base/process/foreground.js";
import { leavingCtrlC } from "../../base/process/interruption.js";
import { findProgram } from "../../engine/requirements/find.js";
import type { Job } from "../../hosts/host.js";
import { SIM } from "../../irix/simulator.js";
import { fillTemplate } from "../../toolchain/files/templates.js";
import { placesOf } from "../../toolchain/libraries.js";
import { judgeRun, requireOffer, withSetting, type RunOptions } from "../run/run-file.js";

export interface DebugOptions extends RunOptions {
  gdb?: string;
  /** gdb's commands, which run once the program is loaded. */
  ex?: string[];
  batch?: boolean;
}

const POLL_MS = 20;
const START_POLLS = 1500;

/** Starts a program under an emulator, stopped, and gdb beside it. It returns gdb's status. */
export function debugFile(
  file: string,
  args: readonly string[],
  options: DebugOptions,
  signal: AbortSignal,
): Promise<number> {
  return withSetting(file, args, options, signal, (setting) => {
    const { host, job } = setting;
    requireOffer(host, "debug", "run a program under gdb");
    const gdb = findGdb(options.gdb);
    return withTemporaryFolder(async (folder) => {
      const [socket, script] = [path.join(folder, "socket"), path.join(folder, "start.gdb")];
      const [sysroot = "", ...libraries] = await plainLinks(foldersFor(job), folder);
      const template = host.name === SIM ? "debug-sim.gdb" : "debug.gdb";
      const program = `"${job.program.replace(/["\\]/g, "\\$&")}"`;
      await writeFile(
        script,
        fillTemplate(template, { socket, sysroot, program, libraries: libraries.join(":") }),
      );
      const commands = (options.ex ?? []).flatMap((command) => ["-ex", command]);
      const words = [gdb, "-q", ...(options.batch ? ["-batch"] : []), "-x", script, ...commands];

      let status = 1;
      const attend = async (): Promise<void> => {
        for (let polls = 0; !existsSync(socket) && polls < START_POLLS; polls++) {
          await sleep(POLL_MS, undefined, { signal });
        }
        status = await leavingCtrlC(() => runInForeground(words, {}, signal));
      };
      const outcome = await host.run({ ...job, debugger: { socket, attend } });
      if (job.loader.hasFailed(outcome.loaderLog)) return judgeRun(setting, outcome);
      return status;
    });
  });
}

/** The sysroot, and then the folders of the other libraries. */
function foldersFor({ toolchain, program, libraryFolders }: Job): string[] {
  const { runtime } = placesOf(toolchain, []);
  return [
    path.join(toolchain.prefix, "sysroot"),
    path.dirname(program),
    ...libraryFolders,
    ...runtime,
  ];
}

/** gdb's settings have no quoting, so they get names that need none. */
function plainLinks(places: readonly string[], folder: string): Promise<string[]> {
  return Promise.all(
    places.map(async (place, index) => {
      const link = path.join(folder, `folder${index}`);
      await symlink(place, link);
      return link;
    }),
  );
}

function findGdb(named: string | undefined): string {
  const found = findProgram(named ?? "gdb-multiarch");
  if (found) return found;
  throw new WorkError("missing-tool", `${named ?? "gdb-multiarch"} is not installed`, {
    hint: "Install Debian's gdb-multiarch, or name a gdb that knows the target with --gdb.",
  });
}
