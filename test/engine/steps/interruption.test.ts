import { chmodSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import {
  isRunning,
  patch,
  project,
  sources,
  tarball,
  TARGET,
  until,
} from "../../support/project.js";

// The second command writes half its output, and then waits for as long as the file "hold" exists.
const CMAKE = `cmake_minimum_required(VERSION 3.20)
project(toy NONE)
add_custom_command(OUTPUT one COMMAND sh "\${HERE}/one.sh" "\${HERE}" VERBATIM)
add_custom_command(OUTPUT two COMMAND sh "\${HERE}/two.sh" "\${HERE}" DEPENDS one VERBATIM)
add_custom_target(both ALL DEPENDS two)
install(FILES "\${CMAKE_BINARY_DIR}/two" DESTINATION .)
`;

function held() {
  const toy = project({
    "part/CMakeLists.txt": CMAKE,
    "one.sh": 'echo one >> "$1/runs"; touch one',
    "two.sh": `echo half > two; echo $$ > "$1/pid.new"; mv "$1/pid.new" "$1/pid"
while [ -e "$1/hold" ] && [ "$(cat "$1/hold")" = $$ -o ! -s "$1/hold" ]; do sleep 0.1; done
echo whole >> two`,
    hold: "",
  });
  toy.write({
    "toy.yaml": `${TARGET}components:
  part: { for: host, cmake: part, options: { HERE: ${JSON.stringify(toy.folder)} } }`,
  });
  const read = (name) => readFileSync(path.join(toy.folder, name), "utf8");
  async function stopWith(signal) {
    const build = toy.run(["build", "toy.yaml"]);
    await until(() => existsSync(path.join(toy.folder, "pid")));
    await until(() => existsSync(path.join(toy.home, "work", toy.entries("work")[0], "resumable")));
    build.kill(signal);
    const pid = read("pid").trim();
    const result = await build;
    toy.write({ hold: pid }); // From now on it holds only that process.
    return { ...result, pid };
  }
  return { ...toy, read, stopWith };
}

test("Ctrl-C stops every child, and the next run goes on from there", async () => {
  const { stopWith, build, read } = held();
  const { exitCode, stderr, pid } = await stopWith("SIGINT");
  expect([exitCode, isRunning(pid)]).toEqual([130, false]);
  expect(stderr).toContain("stopped by SIGINT");
  expect((await build()).read("two")).toBe("half\nwhole\n");
  expect(read("runs")).toBe("one\n");
});

test("after a kill in mid-compile, the compiler ends, and the next run goes on", async () => {
  const { stopWith, build, read, entries } = held();
  const { pid } = await stopWith("SIGKILL");
  await until(() => !isRunning(pid));
  expect(entries("store")).toEqual([]);
  const rerun = await build();
  expect([rerun.read("two"), read("runs")]).toEqual(["half\nwhole\n", "one\n"]);
});

test("after a kill between two patches, the rerun equals a clean build", async () => {
  const source = tarball({ a: "1\n" });
  const git = execaSync("sh", ["-c", "command -v git"]).stdout;
  const { run, build, folder } = project({
    "toy.tgz": source.bytes,
    "patches/1.patch": patch("a", 1, 2),
    "patches/2.patch": patch("a", 2, 3),
    "bin/git": `#!/bin/sh\ncase $* in *2.patch) kill -9 $PPID; exit ;; esac\nexec ${git} "$@"\n`,
    "toy.yaml": `${TARGET}${sources({ ...source, mirrors: ["toy.tgz"] })}patches: { all: [patches] }
components: { part: { source: { from: toy, patches: [all] }, run: "cp a \${out}" } }`,
  });
  chmodSync(path.join(folder, "bin/git"), 0o755);
  const env = { PATH: `${folder}/bin:${process.env.PATH}` };
  expect((await run(["build", "toy.yaml"], { env })).signal).toBe("SIGKILL");
  expect((await build()).read("a")).toBe("3\n");
});
