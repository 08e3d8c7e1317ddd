import { UsageError } from "../../errors/errors.js";
import { shellQuote } from "../../process/shell.js";
import type { Target } from "../host.js";
import { printable, remoteFailure } from "./errors.js";
import type { RemoteShell } from "./shell.js";

/** What a remote machine says of itself. */
export interface Machine {
  /** `uname -s`: IRIX or IRIX64, by the kernel's width. */
  system: string;
  /** Such as 6.5.22m. */
  release: string;
  /** `uname -m`. */
  hardware?: string | undefined;
  /** From `hinv`, such as R10000. */
  cpu: string | undefined;
}

const isaLevels: [cpu: RegExp, level: number][] = [
  [/^R[23]\d{3}A?$/, 1],
  [/^R6000/, 2],
  [/^R4\d{3}\D*$/, 3],
  [/^R/, 4],
];
const abiLevels: Record<string, number> = { o32: 1, n32: 3, n64: 3 };

// Only IRIX 6.5 has uname -R, and a plain PATH leaves out /sbin.
const SURVEY = `
  system=\`uname -s\` || exit 1
  echo "$system"
  uname -R 2>/dev/null || uname -r
  echo "Hardware: \`uname -m\`"
  case $system in IRIX*) PATH=$PATH:/sbin:/usr/sbin; hinv 2>/dev/null ;; esac
  exit 0`;

export async function surveyMachine(shell: RemoteShell): Promise<Machine> {
  const { status, stdout, stderr } = await shell.run(SURVEY);
  if (status === 0) return parseSurvey(stdout.toString());
  const hint = "The login shell's start-up files must leave /usr/bin and /sbin on PATH.";
  throw remoteFailure(`cannot run uname on ${shell.name}`, stderr, hint);
}

export function parseSurvey(text: string): Machine {
  const [system = "", releases = ""] = printable(text).split("\n");
  const cpu = /^CPU:.*?\b(RM?\d{4,5}[A-Z]*)\b/m.exec(text)?.[1];
  const hardware = /^Hardware: (\S+)/m.exec(printable(text))?.[1];
  return { system: system.trim(), release: releases.trim().split(" ").at(-1) ?? "", hardware, cpu };
}

export function describeMachine({ system, release, cpu }: Machine): string {
  return `${system} ${release}${cpu ? `, ${cpu}` : ""}`;
}

export function isIrix({ system }: Machine): boolean {
  return system.startsWith("IRIX");
}

/** Why an IRIX machine cannot run a target's programs, and the build that it could run. */
export function irixObstacle(
  machine: Machine,
  { name, triple, abi, isa }: Target,
): string | undefined {
  const { system, release, cpu = "" } = machine;
  const level = isaLevels.find(([pattern]) => pattern.test(cpu))?.[1] ?? 4;
  if (level < 2) return `the ${cpu} stops at mips1, for which clang cannot compile`;
  const hasN32 = level >= 3 && !/^([1-5]\.|6\.0)/.test(release);
  const because = (reason: string, build = hasN32 ? "irix-mips64" : "irix-mips"): string =>
    `${reason}; \`xtc build ${build}\` would fit`;
  if (!triple.includes("irix")) return because(`it runs IRIX, and this is for ${triple}`);
  if (level < (abiLevels[abi] ?? 1)) return because(`${abi} needs a 64-bit CPU, not the ${cpu}`);
  if (abi === "n32" && !hasN32) return because(`IRIX ${release} has no n32`);
  if (abi === "n64" && system !== "IRIX64") return because("n64 needs a 64-bit kernel (IRIX64)");
  if (Number(/^mips(\d+)/.exec(isa)?.[1]) <= level) return undefined;
  const reason = `${cpu ? `the ${cpu}` : "IRIX"} stops at mips${level}, and this is ${isa}`;
  return because(reason, `${name} --set isa=mips${level}`);
}

/** Otherwise a misspelt launcher would look like a failure of every program. */
export async function requireLauncher(shell: RemoteShell, program: string): Promise<void> {
  const quoted = shellQuote(program);
  const search = `IFS=:; for folder in $PATH; do test -x "$folder"/${quoted} && exit 0; done; exit 1`;
  const { status } = await shell.run(program.includes("/") ? `test -x ${quoted}` : search);
  if (status === 0) return;
  throw new UsageError(`${shell.name} has no program ${program}`, {
    hint: "Correct this host's `launcher` in xtc.yaml. An absolute path is safest.",
  });
}
