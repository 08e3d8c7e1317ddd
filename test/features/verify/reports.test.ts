import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { withProbes } from "../../support/probes.js";
import { xtc } from "../../support/xtc.js";

const verify = (cwd, ...args) =>
  xtc(["verify", "mine.yaml", "--only", "mine/", ...args], {
    cwd,
    env: { XTC_HOME: homeWithStore() },
  });

test("a probe passes only on its output and status, and each failure has its cause", async () => {
  const folder = withProbes({
    compile: { c: "no such words" },
    output: { c: 'puts("no");', expected: "yes\n" },
    pass: { c: 'puts("yes"); return 3;', expected: "yes\n", yaml: "status: 3" },
    signal: { c: 'puts("yes"); fflush(stdout); return *(volatile int *)0;', expected: "yes\n" },
    status: { c: 'puts("yes"); return 1;', expected: "yes\n" },
    timeout: { c: "for (;;) sleep(1);" },
  });
  const { stdout, exitCode } = await verify(folder, "--json", "--timeout", "5");
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ version: 1, ok: false, passed: 1, failed: 5, skipped: 0 });
  for (const { name, cause = "pass" } of report.runs[0].probes) expect(name).toBe(`mine/${cause}`);
  expect(exitCode).toBe(1);
});

test("the table and the JUnit file name the evidence, and a program's bytes stay text", async () => {
  const folder = withProbes({ odd: { c: 'fputs("]]> <b> & \\1\\377", stderr); return 1;' } });
  const { stdout } = await verify(folder, "--junit", "reports/junit.xml");
  expect(stdout).toMatch(/Evidence: simulator \(.*no SGI code ran\)/);
  expect(stdout).toMatch(/FAIL +mine\/odd .* exit status 1, not 0/);

  const read =
    "import sys, xml.etree.ElementTree as x; print(x.parse(sys.argv[1]).find('.//failure').text)";
  const parsed = await execa("python3", ["-c", read, `${folder}/reports/junit.xml`]);
  expect(parsed.stdout).toContain("]]> <b> &");
  expect(readFileSync(`${folder}/reports/junit.xml`, "utf8")).toContain("simulator");
});

test("--junit replaces an earlier file, but not a header that a probe includes", async () => {
  const probes = { one: { c: '\n#include "../../common.h"\n' } };
  const folder = withProbes(probes, { "common.h": "return 0;", "old.xml": "old" });
  const { exitCode, stderr } = await verify(folder, "--junit", "common.h");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("would overwrite the input")]);
  expect(readFileSync(`${folder}/common.h`, "utf8")).toBe("return 0;");
  await verify(folder, "--junit", "old.xml");
  expect(readFileSync(`${folder}/old.xml`, "utf8")).toContain('tests="1" failures="0"');
});

test("CRLF and a BOM change nothing in probe.yaml, and are named in expected.txt", async () => {
  const folder = withProbes({
    expected: { c: 'puts("a");', expected: "\ufeffa\r\n" },
    yaml: { c: "return 2;", yaml: "\r\nstatus: 2\r\n" },
  });
  expect((await verify(folder)).stdout).toMatch(/expected.txt has CRLF or a BOM\npass +mine\/yaml/);
});

test("a misspelt key of a probe is named, with its line", async () => {
  const { stderr, exitCode } = await verify(withProbes({ typo: { c: "", yaml: "statos: 1" } }));
  expect(stderr).toMatch(/typo\/probe\.yaml:3: .*statos[^]*Did you mean "status"/);
  expect(exitCode).toBe(2);
});

test.each([
  [["verify", "irix-mips64", "--only", "c/startop"], 'Did you mean "c/startup"'],
  [["verify"], "no toolchain is built"],
])("%j runs no probe, and so fails", async (args, message) => {
  const { stderr, exitCode } = await xtc(args, { env: { XTC_HOME: homeWithStore() } });
  expect(stderr).toContain(message);
  expect(exitCode).toBe(1);
});
