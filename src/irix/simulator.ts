import type { Host } from "../hosts/host.js";
import { runUnderLoader } from "../hosts/local.js";
import type { Toolchain } from "../toolchain/toolchain.js";

export const SIM = "sim";

export interface Simulator {
  launcher: string;
  /** The command that it starts in order to show a crash. */
  xtc: string;
}

/** `simulatorFor` finds or builds the simulator that goes with a toolchain. It is asked once. */
export function simHost(simulatorFor: (toolchain: Toolchain) => Promise<Simulator>): Host {
  const simulators = new Map<string, Promise<Simulator>>();
  const prepare = (toolchain: Toolchain): Promise<Simulator> => {
    const simulator = simulators.get(toolchain.prefix) ?? simulatorFor(toolchain);
    simulators.set(toolchain.prefix, simulator);
    return simulator;
  };
  return {
    name: SIM,
    evidence: {
      level: "simulator",
      description: "xtc's model of IRIX's rld and libc, under qemu-user; no SGI code ran",
    },
    offers: ["trace", "debug"],
    obstacle: ({ run }) => (run.simulator ? undefined : "its recipe names no simulator"),
    prepare,
    async run(job) {
      const { launcher, xtc } = await prepare(job.toolchain);
      const own = {
        ...(job.argv0 !== undefined && { IRIX_SIM_ARGV0: job.argv0 }),
        ...(job.trace && { IRIX_SIM_TRACE: "1" }),
        ...(job.debugger && { IRIX_SIM_DEBUG: job.debugger.socket }),
        ...(job.reportsCrash && { IRIX_SIM_XTC: xtc }),
      };
      return runUnderLoader(job, (env) => ({ file: launcher, args: [], env: { ...env, ...own } }));
    },
    close: () => Promise.resolve(),
  };
}
