import type { Evidence } from "../../hosts/host.js";
import type { Finding } from "../../irix/check/check.js";

export const VERIFY_REPORT_VERSION = 1;

export type Cause = "compile" | "check" | "load" | "timeout" | "signal" | "status" | "output";

export type Verdict =
  | { result: "pass" }
  | { result: "skip"; message: string }
  | { result: "fail"; cause: Cause; message: string; detail: string };

/** What each stage made of a probe. Its own result is a failure if either stage's is. */
export interface Stages {
  check: Verdict["result"];
  run: Verdict["result"];
  findings: Finding[];
}

export type ProbeResult = { name: string; description: string; seconds: number } & Verdict & Stages;

/** One toolchain on one host. */
export interface Run {
  recipe: string;
  /** The values of `--set`. */
  settings?: Record<string, string>;
  sysroot?: string;
  abi: string;
  isa: string;
  host: string;
  evidence: Evidence;
  flags: string[];
  /** Why the host cannot run this toolchain's programs. There are no probes then. */
  skipped?: string;
  probes: ProbeResult[];
}

export interface Totals {
  passed: number;
  failed: number;
  skipped: number;
}

export interface Report extends Totals {
  version: typeof VERIFY_REPORT_VERSION;
  /** At least one probe ran, and none failed. */
  ok: boolean;
  runs: Run[];
}

export function reportOf(runs: Run[]): Report {
  const totals = totalsOf(runs.flatMap(({ probes }) => probes));
  return {
    version: VERIFY_REPORT_VERSION,
    ok: totals.passed > 0 && totals.failed === 0,
    ...totals,
    runs,
  };
}

/** Gives a title such as "irix-mips64 [n32, mips3, sysroot open] on sim". */
export function titleOf({ recipe, settings = {}, sysroot, abi, isa, host }: Run): string {
  const set = Object.entries(settings).map((pair) => pair.join("="));
  const traits = [abi, isa, ...set, sysroot && `sysroot ${sysroot}`].filter(Boolean);
  return `${recipe} [${traits.join(", ")}] on ${host}`;
}

export function totalsOf(probes: readonly Verdict[]): Totals {
  const count = (wanted: Verdict["result"]): number =>
    probes.filter(({ result }) => result === wanted).length;
  return { passed: count("pass"), failed: count("fail"), skipped: count("skip") };
}
