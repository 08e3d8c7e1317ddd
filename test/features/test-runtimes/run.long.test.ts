import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { until } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";

const newTest = (name, line) =>
  `--- /dev/null\n+++ b/libunwind/test/own/${name}.pass.cpp\n@@ -0,0 +1,2 @@\n+${line}\n+int main() { return STATUS; }\n`;

const recipe = `extends: irix-mips64
patches: { own: [own.patch] }
components: { runtime-tests: { source: { patches: [own] } } }
`;

test("a run that is stopped resumes, and passes only once each failure has a cause", async () => {
  const cwd = scratch({
    "own.yaml": recipe,
    "own.patch": [
      ...[1, 2, 3, 4, 5, 6].map((n) => newTest(`good${n}`, "#define STATUS 0")),
      newTest("bad", "#define STATUS 3"),
      newTest("foreign", "// UNSUPPORTED: target={{.*irix.*}}"),
      newTest("hardened", "// UNSUPPORTED: libcpp-hardening-mode=none"),
    ].join(""),
  });
  const env = { XTC_HOME: homeWithStore() };
  const args = [
    "test-runtimes",
    "own.yaml",
    "--only",
    "libunwind/own/",
    "--only",
    "unwind/libunwind_01",
  ];
  const results = path.join(env.XTC_HOME, "results");
  const journal = () =>
    existsSync(results) && readdirSync(results).find((name) => name.endsWith(".jsonl"));

  const stopped = xtc([...args, "--jobs", "1"], { cwd, env });
  await until(
    () => journal() && readFileSync(path.join(results, journal()), "utf8").includes("PASS"),
  );
  stopped.kill("SIGINT");
  expect((await stopped).exitCode).toBe(130);
  appendFileSync(path.join(results, journal()), '\n{"name": "libunwind/own/go');

  const resumed = await xtc([...args, "--json"], { cwd, env });
  const report = JSON.parse(resumed.stdout);
  expect(resumed.exitCode).toBe(1);
  expect(report.resumed).toBeGreaterThan(0);
  expect(report).toMatchObject({
    suites: [{ suite: "libunwind", tests: 10, unsupported: 2, failed: 1 }],
    failures: expect.arrayContaining([
      expect.objectContaining({ name: "libunwind/own/bad.pass.cpp", cause: null }),
    ]),
  });

  const failures = [{ cause: "It returns 3.", tests: ["libunwind/own/bad.pass.cpp"] }];
  appendFileSync(path.join(cwd, "own.yaml"), `runtimeTests: ${JSON.stringify({ failures })}`);
  const explained = await xtc(args, { cwd, env });
  expect(explained.exitCode).toBe(0);
  expect(explained.stdout).toMatch(
    /It returns 3\.\n +libunwind\/own\/bad.*simulator.*9 results resumed/s,
  );
});
