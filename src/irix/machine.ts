import type { Target } from "../hosts/host.js";
import type { Machine, RemoteSystem } from "../hosts/ssh/machine.js";
import { buildCommandFor } from "./recipes.js";

const isaLevels: [cpu: RegExp, level: number][] = [
  [/^R[23]\d{3}A?$/, 1],
  [/^R6000/, 2],
  [/^R4\d{3}\D*$/, 3],
  [/^R/, 4],
];

const abiLevels: Record<string, number> = { o32: 1, n32: 3, n64: 3 };

/** What xtc knows of a machine that runs IRIX. */
export const irixSystem: RemoteSystem = {
  name: "IRIX",
  // A plain PATH leaves out /sbin.
  survey: "PATH=$PATH:/sbin:/usr/sbin; hinv 2>/dev/null",
  cpuIn: (survey) => /^CPU:.*?\b(RM?\d{4,5}[A-Z]*)\b/m.exec(survey)?.[1],
  signals: { 7: "EMT", 10: "BUS", 12: "SYS" },
  obstacle: irixObstacle,
};

/** Why an IRIX machine cannot run a target's programs, and the build that it could run. */
function irixObstacle(machine: Machine, { name, triple, abi, isa }: Target): string | undefined {
  const { system, release, cpu = "" } = machine;
  const level = isaLevels.find(([pattern]) => pattern.test(cpu))?.[1] ?? 4;
  if (level < 2) return `the ${cpu} stops at mips1, for which clang cannot compile`;
  const hasN32 = level >= 3 && !/^([1-5]\.|6\.0)/.test(release);
  const because = (reason: string, command = buildCommandFor(hasN32 ? "n32" : "o32")): string =>
    `${reason}; \`${command}\` would fit`;
  if (!triple.includes("irix")) return because(`it runs IRIX, and this is for ${triple}`);
  if (level < (abiLevels[abi] ?? 1)) return because(`${abi} needs a 64-bit CPU, not the ${cpu}`);
  if (abi === "n32" && !hasN32) return because(`IRIX ${release} has no n32`);
  if (abi === "n64" && system !== "IRIX64") return because("n64 needs a 64-bit kernel (IRIX64)");
  if (Number(/^mips(\d+)/.exec(isa)?.[1]) <= level) return undefined;
  const reason = `${cpu ? `the ${cpu}` : "IRIX"} stops at mips${level}, and this is ${isa}`;
  return because(reason, `xtc build ${name} --set isa=mips${level}`);
}
