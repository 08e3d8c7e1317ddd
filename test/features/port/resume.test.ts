import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { until } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { ifWide } from "../../support/wide.js";
import { toyPorts } from "./toy.js";

// The first command reads a file of the toolchain, as a compiler reads its headers.
const PROJECT = `cmake_minimum_required(VERSION 3.20)
project(halves NONE)
add_custom_command(OUTPUT first DEPENDS \${HEADER} VERBATIM
  COMMAND sh -c "echo first >>$0/runs; echo one >first" \${MARKS})
add_custom_command(OUTPUT second DEPENDS first VERBATIM
  COMMAND sh \${CMAKE_SOURCE_DIR}/second.sh \${MARKS})
add_custom_target(both ALL DEPENDS second)
install(FILES \${CMAKE_BINARY_DIR}/first \${CMAKE_BINARY_DIR}/second DESTINATION .)
`;
const SECOND = `echo half >second; echo second >>$1/runs
until [ -e $1/go ]; do sleep 0.1; done
[ ! -e $1/fail ] && echo whole >>second
`;

function halves(env) {
  const marks = scratch();
  const toy = toyPorts({
    "source/CMakeLists.txt": PROJECT,
    "source/second.sh": SECOND,
    "p.yaml": `source: { folder: source }
build:
  system: cmake
  prepare: echo prepare >>${marks}/runs
  options: [-DMARKS=${marks}, "-DHEADER=\${toolchain}/share/xtc/manifest.json"]
  finish: cd \${destdir}\${prefix} && cat first second >>both
`,
  });
  const file = (name) => path.join(marks, name);
  const runs = () => (existsSync(file("runs")) ? readFileSync(file("runs"), "utf8") : "");
  const mark = (name) => writeFileSync(file(name), "");
  return { ...toy, runs, mark, file, start: () => toy.port(["p.yaml"], { env }) };
}

test.each([
  ["SIGINT", "a temporary folder"],
  ["SIGKILL", "XTC_HOME"],
  ...ifWide(["SIGINT", "XTC_HOME"], ["SIGKILL", "a temporary folder"]),
])("after %s, a build in %s goes on from where it was", async (signal, where) => {
  const env = where === "XTC_HOME" ? { XTC_HOME: scratch() } : {};
  const toy = halves(env);
  const stopped = toy.start();
  await until(() => toy.runs().includes("second"));
  // On a busy machine, Ninja can get this far before xtc has noted that it runs.
  const work = path.join(env.XTC_HOME ?? toy.home, "work");
  await until(() => readdirSync(work).some((name) => existsSync(`${work}/${name}/resumable`)));
  stopped.kill(signal);
  expect((await stopped).failed).toBe(true);
  const again = toy.make("p.yaml", { env });
  await until(() => /second\n[^]*second/.test(toy.runs()));
  toy.mark("go");
  expect((await again).read("both")).toBe("one\nhalf\nwhole\n");
  expect(toy.runs()).toBe("prepare\nfirst\nsecond\nsecond\n");
});

test("a failed build goes on too, unless a shell was opened in it", async () => {
  const toy = halves({});
  toy.mark("go");
  toy.mark("fail");
  expect((await toy.start()).exitCode).toBe(1);
  expect((await toy.start()).exitCode).toBe(1);
  expect(toy.runs()).toBe("prepare\nfirst\nsecond\nsecond\n");
  await toy.port(["p.yaml", "--shell"], { input: "echo mine >first", env: { SHELL: "/bin/sh" } });
  rmSync(toy.file("fail"));
  expect((await toy.make("p.yaml")).read("first")).toBe("one\n");
});
