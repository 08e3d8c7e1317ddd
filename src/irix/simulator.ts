import type { Host } from "../hosts/host.js";
import { runUnderLoader } from "../hosts/local.js";
import type { Toolchain } from "../toolchain/toolchain.js";

export const SIM = "sim";

/** `launcherFor` finds or builds the simulator that goes with a toolchain. It is asked once. */
export function simHost(launcherFor: (toolchain: Toolchain) => Promise<string>): Host {
  const launchers = new Map<string, Promise<string>>();
  const prepare = (toolchain: Toolchain): Promise<string> => {
    const launcher = launchers.get(toolchain.prefix) ?? launcherFor(toolchain);
    launchers.set(toolchain.prefix, launcher);
    return launcher;
  };
  return {
    name: SIM,
    evidence: {
      level: "simulator",
      description: "xtc's model of IRIX's rld and libc, under qemu-user; no SGI code ran",
    },
    obstacle: ({ run }) => (run.simulator ? undefined : "its recipe names no simulator"),
    prepare,
    async run(job) {
      const file = await prepare(job.toolchain);
      const name = job.argv0 !== undefined && { IRIX_SIM_ARGV0: job.argv0 };
      return runUnderLoader(job, (env) => ({ file, args: [], env: { ...env, ...name } }));
    },
    close: () => Promise.resolve(),
  };
}
