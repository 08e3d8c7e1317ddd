import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { shellQuote } from "../../../src/base/process/shell.js";
import { excerptOf } from "../../../src/engine/steps/excerpt.js";
import { isRunning, project, TARGET } from "../../support/project.js";
import { cli } from "../../support/xtc.js";

/** A project whose scripts can reach its folder as ${here}. */
function toy(components, files = {}) {
  const made = project(files);
  const vars = `vars: { here: ${JSON.stringify(made.folder)}, text: "" }\n`;
  made.write({ "toy.yaml": `${TARGET}${vars}components: ${JSON.stringify(components)}` });
  return { ...made, read: (name) => readFileSync(path.join(made.folder, name), "utf8") };
}

function cmakeProject(body) {
  return {
    "part/CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(toy NONE)\n${body}`,
  };
}

test("independent steps run side by side, and never more than --jobs", async () => {
  // Each waits until two have started, which one at a time would never see.
  const step = (name) => ({
    run: `echo + >> \${here}/events # ${name}
      until [ $(grep -c + \${here}/events) -ge 2 ]; do sleep 0.05; done
      sleep 0.3; echo - >> \${here}/events`,
  });
  const { build, read } = toy({ a: step("a"), b: step("b"), c: step("c"), d: step("d") });
  await build(["--jobs", "2"]);
  let running = 0;
  const counts = read("events")
    .trim()
    .split("\n")
    .map((sign) => (running += sign === "+" ? 1 : -1));
  expect([counts.length, Math.max(...counts)]).toEqual([8, 2]);
});

test("a failure shows the first real error and the log, and stops the other steps", async () => {
  const { run, read, entries } = toy({
    endless: { run: "echo $$ > ${here}/pid; sleep 1000" },
    broken: {
      run: `until [ -s \${here}/pid ]; do sleep 0.05; done
        seq 500; echo 'a.c:1:2: error: the cause'; seq 500; echo 'b.c:1: error: later'; exit 3`,
    },
  });
  const { exitCode, stderr, stdout } = await run(["build", "toy.yaml", "--jobs", "2"]);
  expect([exitCode, stdout, isRunning(read("pid")), entries("store")]).toEqual([1, "", false, []]);
  expect(stderr).toContain('step "broken" failed: bash exited with 3:\na.c:1:2: error: the cause');
  expect(stderr).not.toMatch(/later|\n {4}at /);
  expect(readFileSync(/Log: (.*)/.exec(stderr)[1], "utf8")).toContain("error: later");
});

test("Ninja's echo of a command is not taken for the error", async () => {
  const { excerpt } = await excerptOf([
    "[1/9] Building error.o",
    "FAILED: a.o",
    "cc -DTEXT='x: error: no' -c a.c",
    "a.c:3:1: error: unknown type name",
    "    3 | foo x;",
    "[2/9] Building b.o",
    "b.c:1:1: warning: unrelated",
  ]);
  expect(excerpt).toBe("a.c:3:1: error: unknown type name\n    3 | foo x;");
});

test.each([
  ["a script", "kill -9 $$"],
  ["a compiler's child", "echo 'clang: error: unable to execute command: Killed'; exit 1"],
])("when %s is killed, the error hints at memory", async (_, script) => {
  const { stderr } = await toy({ big: { run: script } }).run(["build", "toy.yaml"]);
  expect(stderr).toMatch(/memory ran out.*--jobs/);
});

test("with 32 cores and 4 GiB, Ninja gets four jobs, and one link at a time", async () => {
  const { build, folder } = toy(
    { part: { for: "host", cmake: "part" } },
    {
      ...cmakeProject(`foreach(n RANGE 40)
          add_custom_target(t\${n} ALL COMMAND true)
        endforeach()
        install(FILES "\${CMAKE_BINARY_DIR}/CMakeFiles/rules.ninja" DESTINATION .)`),
      "machine.mjs": `import os from "node:os";
        os.availableParallelism = () => 32;
        os.totalmem = () => 4 * 2 ** 30;`,
    },
  );
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(path.join(folder, "machine.mjs"))}` };
  const { read, steps } = await build([], { env });
  expect(read("rules.ninja")).toMatch(/pool link\n +depth = 1\n/);
  expect(readFileSync(steps[0].log, "utf8")).toMatch(/JOB_POOL_LINK=link[^]* -j 4 install/);
});

test("a variable is one word of text in a script, quoted or not", async () => {
  const text = `a  b' "$(touch pwned)" \`touch pwned\`; * \\ \${x}`;
  const script = `cd \${out}; printf '[%s]' \${text} "\${text}" "<\${text}>" > x; cat >> x <<END\n\${text}\nEND`;
  const { prefix, read } = await toy({ part: { run: script } }).build(["--set", `text=${text}`]);
  expect(read("x")).toBe(`[${text}][${text}][<${text}>]${text}\n`);
  expect(existsSync(path.join(prefix, "pwned"))).toBe(false);
});

test("a folder that CMake cannot build in is refused with the reason", async () => {
  const { run, home } = toy({ part: { for: "host", cmake: "part" } }, cmakeProject(""));
  const { exitCode, stderr } = await run(["build", "toy.yaml"], { env: { XTC_HOME: `${home};x` } });
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/it has ";"\n.*XTC_HOME/);
});

test("a terminal gets a live list with Ninja's counts, and stdout only the result", async () => {
  const { folder, home, read } = toy(
    { part: { for: "host", cmake: "part" } },
    cmakeProject(`add_custom_target(a ALL COMMAND true)
      add_custom_target(b ALL COMMAND sleep 3 DEPENDS a)
      install(FILES CMakeLists.txt DESTINATION .)`),
  );
  const command = `stty cols 80 rows 24; ${[process.execPath, cli].map(shellQuote).join(" ")} build toy.yaml > result`;
  const env = { XTC_HOME: home, TERM: "xterm", SHELL: "/bin/sh" };
  const { stdout } = await execa("script", ["-qec", command, "/dev/null"], { cwd: folder, env });
  expect(stdout).toMatch(/part: 1\/3/);
  expect(stdout).toContain("\x1b[2K");
  expect(read("result")).toMatch(/^\/[^\n]*\/toy-\w{16}\n$/);
});
