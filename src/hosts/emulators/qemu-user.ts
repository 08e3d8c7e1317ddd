import path from "node:path";
import type { Host } from "../host.js";
import { withLibraryFolders } from "../local.js";
import { spawnJob } from "../spawn.js";
import { emulatorObstacle, requireEmulator } from "./program.js";

/** The target's own loader and libc, from the toolchain's sysroot, on this machine's kernel. */
export function qemuUserHost(name: string): Host {
  return {
    name,
    evidence: {
      level: "user-emulator",
      description: "the sysroot's loader and libc under qemu-user, on this machine's kernel",
    },
    offers: ["trace", "debug"],
    obstacle: (target) => emulatorObstacle(name, target),
    prepare: (toolchain) => Promise.resolve(requireEmulator(toolchain)),
    run: (job) =>
      withLibraryFolders(job, async (folders) => {
        const { prefix, run } = job.toolchain;
        // The library path goes by -E, since in the environment it would steer the emulator's own
        // loader too.
        const args = [
          ...(run.emulatorArgs ?? []),
          ...["-L", path.join(prefix, "sysroot"), "-0", job.argv0 ?? job.program],
          // What a build preloads, as with --direct, is for this machine.
          ...["-U", "LD_PRELOAD"],
          ...(job.trace ? ["-strace"] : []),
          ...(job.debugger ? ["-g", job.debugger.socket] : []),
          ...["-E", `${run.libraryPath}=${folders.join(":")}`],
        ];
        const file = requireEmulator(job.toolchain);
        return { ...(await spawnJob(job, { file, args, env: {} })), loaderLog: "" };
      }),
    close: () => Promise.resolve(),
  };
}
