import { readFileSync, rmSync, statSync } from "node:fs";
import { realPath } from "../../base/files/paths.js";
import { titleOf, totalsOf, type Report, type Run, type Verdict } from "./report.js";

type Case = Verdict & { name: string; seconds: number };
type Attributes = Record<string, string | number>;

/** One test suite for each toolchain. Its name has the level, as many viewers hide properties. */
export function formatJunit({ runs }: Report): string {
  const counts = countsOf(runs.flatMap(casesOf));
  const root = element("testsuites", { name: "xtc verify", ...counts }, runs.flatMap(suiteOf));
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ""].join("\n");
}

export function holdsJunit(file: string): boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  return /^<\?xml .*\?>\s*<testsuites /.test(readFileSync(file, "latin1"));
}

/** Removes an earlier report, and no other kind of file. A link to it stays. */
export function withdrawJunit(file: string): void {
  if (holdsJunit(file)) rmSync(realPath(file));
}

function suiteOf(run: Run): string[] {
  const { recipe, sysroot = "", abi, isa, host, evidence } = run;
  const name = `${titleOf(run)} (${evidence.level})`;
  const properties = Object.entries({
    ...{ recipe, sysroot, abi, isa, host, flags: run.flags.join(" ") },
    ...{ evidence: evidence.level, "evidence.description": evidence.description },
  }).flatMap(([name, value]) => element("property", { name, value }));
  const cases = casesOf(run);
  return element("testsuite", { name, ...countsOf(cases) }, [
    ...element("properties", {}, properties),
    ...cases.flatMap((probe) =>
      element(
        "testcase",
        { name: probe.name, classname: name, time: probe.seconds },
        bodyOf(probe),
      ),
    ),
  ]);
}

function casesOf({ skipped, probes }: Run): Case[] {
  if (skipped === undefined) return probes;
  return [{ name: "all probes", seconds: 0, result: "skip", message: skipped }];
}

function countsOf(cases: readonly Case[]): Attributes {
  const { failed, skipped } = totalsOf(cases);
  return { tests: cases.length, failures: failed, errors: 0, skipped };
}

function bodyOf(probe: Case): string[] {
  if (probe.result === "pass") return [];
  if (probe.result === "skip") return element("skipped", { message: probe.message });
  const start = tag("failure", { type: probe.cause, message: probe.message });
  return [`${start}>${escape(probe.detail)}</failure>`];
}

function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  const start = tag(name, attributes);
  if (children.length === 0) return [`${start}/>`];
  return [`${start}>`, ...children.map((line) => `  ${line}`), `</${name}>`];
}

function tag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(`${value}`)}"`);
  return `<${name}${pairs.join("")}`;
}

// XML 1.0 has no way at all to write most control characters, or half a surrogate pair.
function escape(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
