import { UsageError } from "../../base/errors.js";
import { shellQuote } from "../../base/process/shell.js";
import { withoutControls } from "../../base/text.js";
import type { Target } from "../host.js";
import { remoteFailure } from "./errors.js";
import type { RemoteShell } from "./shell.js";

/** An operating system of which xtc knows more than `uname` tells. */
export interface RemoteSystem {
  /** How the answer of `uname -s` begins. */
  name: string;
  /** A Bourne command that describes the hardware. */
  survey: string;
  cpuIn(survey: string): string | undefined;
  /** The names of the signals whose numbers differ between systems. */
  signals: Record<number, string>;
  /** Why such a machine cannot run a target's programs, if it cannot. */
  obstacle(machine: Machine, target: Target): string | undefined;
}

/** What a remote machine says of itself. */
export interface Machine {
  /** The answer of `uname -s`. */
  system: string;
  release: string;
  /** The answer of `uname -m`. */
  hardware: string | undefined;
  cpu: string | undefined;
  known: RemoteSystem | undefined;
}

export async function surveyMachine(
  shell: RemoteShell,
  systems: readonly RemoteSystem[],
): Promise<Machine> {
  const cases = systems.map(({ name, survey }) => `case $system in ${name}*) ${survey} ;; esac`);
  // Where uname has -R, that gives the fuller release.
  const { status, stdout, stderr } = await shell.run(`
system=\`uname -s\` || exit 1
echo "$system"
uname -R 2>/dev/null || uname -r
echo "Hardware: \`uname -m\`"
${cases.join("\n")}
exit 0`);
  if (status === 0) return parseSurvey(stdout.toString(), systems);
  const hint = "The login shell's start-up files must leave /usr/bin and /sbin on PATH.";
  throw remoteFailure(`cannot run uname on ${shell.name}`, stderr, hint);
}

export function parseSurvey(text: string, systems: readonly RemoteSystem[]): Machine {
  const [system = "", releases = ""] = withoutControls(text).split("\n");
  const known = systems.find(({ name }) => system.startsWith(name));
  const cpu = known?.cpuIn(text);
  const hardware = /^Hardware: (\S+)/m.exec(withoutControls(text))?.[1];
  return {
    system: system.trim(),
    release: releases.trim().split(" ").at(-1) ?? "",
    hardware,
    cpu,
    known,
  };
}

export function describeMachine({ system, release, cpu }: Machine): string {
  return `${system} ${release}${cpu ? `, ${cpu}` : ""}`;
}

/** Otherwise a misspelt launcher would look like a failure of every program. */
export async function requireLauncher(shell: RemoteShell, program: string): Promise<void> {
  const quoted = shellQuote(program);
  const search = `IFS=:; for folder in $PATH; do test -x "$folder"/${quoted} && exit 0; done; exit 1`;
  const { status } = await shell.run(program.includes("/") ? `test -x ${quoted}` : search);
  if (status === 0) return;
  throw new UsageError("cannot-start", `${shell.name} has no program ${program}`, {
    hint: "Correct this host's `launcher` in xtc.yaml. An absolute path is safest.",
  });
}
