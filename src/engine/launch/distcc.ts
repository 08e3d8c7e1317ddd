import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { execa } from "execa";
import { UsageError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { digestValue } from "../../base/files/digest.js";
import { replaceFile } from "../../base/files/durable.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import { shellQuote } from "../../base/process/shell.js";
import { program } from "../../recipe/requirements.js";
import { demand } from "../requirements/demand.js";
import { requirementValue } from "../requirements/find.js";
import { areaPath } from "../store/layout.js";

export interface Compiler {
  language: "cc" | "c++";
  path: string;
  /** This is the same on every machine whose compiler gives the same code. */
  identity: string;
}

export interface Distcc {
  /** How many compiles the servers take at once. */
  slots: number;
  environment: NodeJS.ProcessEnv;
  log: string;
}

/** `hosts` is in the syntax of DISTCC_HOSTS. What no server takes is compiled here, in `jobs`. */
export async function openDistcc(hosts: string, jobs: number): Promise<Distcc> {
  const requires = { distcc: program("distcc", "compiles on other machines") };
  const findings = await demand({ requires, variables: {} }, ["distcc"], "--distcc needs");
  const distcc = requirementValue(findings, "host.distcc");
  const inherited = Object.entries(process.env).filter(([name]) =>
    /^(DISTCC_(SSH|IO_TIMEOUT|BACKOFF_PERIOD)|HOME|SSH_AUTH_SOCK)$/.test(name),
  );
  const own = {
    ...Object.fromEntries(inherited),
    DISTCC_DIR: areaPath("distcc", "state"),
    DISTCC_HOSTS: `--localslots=${jobs} ${hosts}`,
  };
  mkdirSync(own.DISTCC_DIR, { recursive: true });
  const env = { ...scrubbedEnvironment(), ...own };
  const { stdout, stderr } = await execa(distcc, ["-j"], { env, extendEnv: false, reject: false });
  const slots = Number(stdout);
  if (!(slots > 0)) {
    const reason = /ERROR: (.*)/.exec(stderr)?.[1] ?? "it names no server";
    throw new UsageError("bad-usage", `--distcc ${shellQuote(hosts)}: ${reason}`, {
      hint: "Give HOST[:PORT][/JOBS] for each, with spaces between: --distcc 'alpha/8 beta/4'",
    });
  }
  // distcc must not log to the compiler's output, where a configure script would take a warning for
  // a "no".
  const log = areaPath("distcc", `client-${randomBytes(8).toString("hex")}.log`);
  return { slots, log, environment: { ...own, XTC_DISTCC: distcc, DISTCC_LOG: log } };
}

/** distcc carries on without a server, which would otherwise show only as a slow build. */
export function reportTrouble({ log }: Distcc): void {
  const servers = failedServers(existsSync(log) ? readFileSync(log, "utf8") : "");
  if (servers.length === 0) return rmSync(log, { force: true });
  warn(
    `distcc failed on ${servers.join(" and ")}, and those files were compiled elsewhere. ` +
      `A server must be up, and have this build's \`xtc path --distcc\`.\nLog: ${log}`,
  );
}

/** The servers that a job was taken away from, to be done by another or here. */
function failedServers(log: string): string[] {
  const tried = new Map<string, string[]>();
  const failed = new Set<string>();
  for (const [, job = "", event = ""] of log.matchAll(/^distcc\[(\d+)\] (.*)/gm)) {
    const server = /^exec on (\S+): /.exec(event)?.[1];
    if (server !== undefined) tried.set(job, [...(tried.get(job) ?? []), server]);
    const finisher = /^compile .* on (\S+) completed ok$/.exec(event)?.[1];
    if (finisher === undefined) continue;
    for (const each of tried.get(job) ?? []) if (each !== finisher) failed.add(each);
    tried.delete(job);
  }
  failed.delete("localhost");
  return [...failed];
}

/**
 * A script that is named after what the compiler is, not where. distcc sends that name, so a server
 * with any other compiler turns the job down. A client overrides the path with its private copy.
 */
export function writeAlias({ language, path: compiler, identity }: Compiler): string {
  const digest = digestValue([identity, process.platform, process.arch]).slice(0, 16);
  const alias = areaPath("distcc", `xtc-${digest}-${language}`);
  const text = `#!/bin/sh\nown=${shellQuote(compiler)}\nexec "\${XTC_COMPILER:-$own}" "$@"\n`;
  replace(alias, text, 0o755);
  return alias;
}

/** A file for a server's DISTCC_CMDLIST: the only programs that it will run. */
export function writeCommandList(name: string, compilers: readonly Compiler[]): string {
  const aliases = [...new Set(compilers.map(writeAlias))];
  const list = areaPath("distcc", `${name}-${digestValue(aliases).slice(0, 16)}.txt`);
  replace(list, aliases.map((alias) => `${alias}\n`).join(""), 0o644);
  return list;
}

function replace(file: string, text: string, mode: number): void {
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) replaceFile(file, text, mode);
}
