import { chmodSync, readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openHost } from "../../../src/catalog/open.js";
import { readBinary } from "../../../src/formats/binary/file.js";
import { systemLoader } from "../../../src/hosts/loader.js";
import { selectToolchain } from "../../../src/toolchain/built/select.js";
import { programs } from "../../support/programs.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { ifWide } from "../../support/wide.js";
import { cli, xtc } from "../../support/xtc.js";
import { shell } from "../../toolchain/build-systems/shell.js";
import { never, useOctane, useServer } from "./support/client.js";
import { useSimulatedOctane } from "./support/octane.js";
import { stateOf } from "./support/state.js";
import { irixTools } from "./support/tools.js";

// Runs its input as a script, so that an argument names a file only where a test means it to.
const obey = `#include <stdio.h>
  #include <unistd.h>
  int main(int argc, char **argv) {
    char *words[16] = {"sh", "-c", "PATH=/usr/bin:/bin; eval \\"\`/bin/cat\`\\"", "sh"};
    for (int i = 1; i < argc; i++) words[3 + i] = argv[i];
    return execv("/bin/sh", words);
  }`;

describe.each(["legacy", ...ifWide("dropbear")])("a run behind %s", (kind) => {
  const server = useServer({ kind, tools: irixTools() });
  const setUp = async (files) => {
    const workdir = useSimulatedOctane(server);
    const program = await programs("irix-mips64", { "obey.c": obey }).c("obey");
    const top = scratch({ "here/kept": "kept", ...files });
    const cwd = `${top}/here`;
    const run = (input, { options = [], args = [] } = {}) =>
      xtc(["run", "--host", "octane", ...options, program, ...args], { cwd, input });
    return { workdir, top, cwd, run };
  };

  test("brings back files, folders and links as they would be written here, even if it fails", async () => {
    const { workdir, cwd, run } = await setUp();
    const script = `latin=$(printf 'caf\\351'); mkdir -p new/empty; mkdir -m 700 "$latin"
      echo one >"$latin/$latin"; echo two >'a b\nc'; echo three >key; chmod 600 key
      : >tool; chmod 755 tool; ln -s "$latin" 'x -> y'; exit 3`;
    expect(await run(script)).toMatchObject({ stderr: "", exitCode: 3 });
    const local = scratch({ "here/kept": "kept" });
    await shell(`(${script}) || :`, { cwd: `${local}/here` });
    expect(stateOf(cwd)).toEqual(stateOf(`${local}/here`));
    expect(readdirSync(workdir)).toEqual([]);
  });

  test("gets the modes, empty folders and names of --with, and leaves alone what it only read", async () => {
    const { cwd, run } = await setUp({ "here/data/key": "key", "here/data/log": "one " });
    const list = "find data -printf '%m %p\\n' | sort | od -c";
    const prepare = `chmod 600 data/key; mkdir -m 750 data/empty; : >"data/$(printf 'caf\\351')"`;
    const listing = await shell(`${prepare}; ${list}`, { cwd });
    const { ino, mtimeMs } = statSync(`${cwd}/data/key`);
    const result = await run(`${list}; printf two >>data/log`, { options: ["--with", "data"] });
    expect(result).toMatchObject({ stdout: listing, stderr: "", exitCode: 0 });
    expect(readFileSync(`${cwd}/data/log`, "utf8")).toBe("one two");
    expect(statSync(`${cwd}/data/key`)).toMatchObject({ ino, mtimeMs });
  });

  test("finds what --with names outside the current folder by its last name", async () => {
    const { top, run } = await setUp({ "far/table": "old" });
    const options = ["--with", `${top}/far`];
    expect((await run("cat far/table; printf new >far/table", { options })).stdout).toBe("old");
    expect(readFileSync(`${top}/far/table`, "utf8")).toBe("new");
  });

  test("in a build writes where its arguments say, and renews a file that comes out the same", async () => {
    const { top, cwd, run } = await setUp({ "out/a.c": "old", "out/same": "same" });
    chmodSync(`${top}/out/a.c`, 0o640);
    utimesSync(`${top}/out/same`, 1000, 1000);
    const args = [`${top}/out/a.c`, `--header=${top}/out/b.h`, "../out/same", "/usr/local/x"];
    const script = `printf new >$1; printf b >\${2#*=}; printf same >$3; printf x >kept; echo $@`;
    const result = await run(script, { options: ["--from-build"], args });
    const stdout = "../out/a.c --header=../out/b.h ../out/same /usr/local/x";
    expect(result).toMatchObject({ stdout, stderr: "", exitCode: 0 });
    expect(stateOf(`${top}/out`)).toMatchObject({ "a.c": "640 new", "b.h": "644 b" });
    expect(statSync(`${top}/out/same`).mtimeMs).toBeGreaterThan(1000_000);
    expect(stateOf(cwd)).toEqual({ ".": "755", kept: "644 x" });
  });

  test("keeps the old file, if it replaces one that it was not sent", async () => {
    const { cwd, run } = await setUp();
    chmodSync(`${cwd}/kept`, 0o600);
    expect((await run("printf more >>kept")).stderr).toContain("kept.~1~ is the old one");
    expect(stateOf(cwd)).toMatchObject({ kept: "600 more", "kept.~1~": "600 kept" });
  });

  test("fails if it writes outside what it was given, and that file stays as it is", async () => {
    const { top, run } = await setUp({ other: "mine" });
    const { stderr, exitCode } = await run("echo theirs >../other");
    expect([stderr, exitCode]).toEqual([expect.stringMatching(/other, outside[^]*--with/), 1]);
    expect(readFileSync(`${top}/other`, "utf8")).toBe("mine");
  });
});

describe("over SSH", () => {
  const server = useServer({ kind: "legacy", tools: irixTools() });

  test.each(["other", "-sh", "./name", "../bin/it's", "/usr/bin/other"])(
    "a program sees the name %s, with a launcher and without",
    async (argv0) => {
      useSimulatedOctane(server);
      const { c, folder: cwd } = programs();
      const program = await c("name");
      const seen = argv0.startsWith("/") ? expect.stringMatching(`${argv0}]$`) : `[${argv0}]`;
      const launched = await xtc(["run", "--host", "octane", "--argv0", argv0, program], { cwd });
      expect(launched.stdout, launched.stderr).toEqual(seen);

      // Only a program of this machine starts there by itself.
      useOctane(server, { host: { legacy: true, workdir: scratch() } });
      const host = await openHost("octane", { signal: never });
      const { stdout } = await host
        .run({
          toolchain: await selectToolchain(readBinary(program)),
          loader: systemLoader,
          program: "/bin/cat",
          args: ["/proc/self/cmdline"],
          argv0,
          libraryFolders: [],
          companions: [],
          sharing: { given: [], fromBuild: false },
          capture: { stdin: "", timeoutMs: 600_000 },
          signal: never,
        })
        .finally(() => host.close());
      expect(`[${String(stdout).split("\0")[0]}]`).toEqual(seen);
    },
  );

  const generator = {
    "value.txt": "1",
    "gen.c": `#include <stdio.h>
      int main(int argc, char **argv) {
        int value = fgetc(fopen(argv[1], "r"));
        fprintf(fopen(argv[2], "w"), "int value = %c; // %s\\n", value, argv[0]);
        fprintf(fopen("made/value.h", "w"), "#define VALUE %c\\n", value);
      }`,
  };
  const cmake = `cmake_minimum_required(VERSION 3.21)
    project(trial C)
    add_executable(gen gen.c)
    file(MAKE_DIRECTORY \${CMAKE_BINARY_DIR}/made)
    add_custom_command(OUTPUT value.c made/value.h DEPENDS gen value.txt VERBATIM
      COMMAND gen \${CMAKE_SOURCE_DIR}/value.txt \${CMAKE_BINARY_DIR}/value.c)
    add_library(value STATIC value.c)`;
  const make = "value.c: gen ../value.txt\n\tmkdir -p made\n\t./gen ../value.txt $@\nVPATH = ..\n";

  test.each([
    ["CMake", "--", "sh -c 'cmake -G Ninja .. && ninja'", /\/build\/gen$/m],
    ["make", "--direct --", "make -f ../Makefile", /\/\/ \.\/gen$/m],
  ])("a generator in a %s build renews its files", async (_, flags, build, name) => {
    useSimulatedOctane(server);
    const top = scratch({ ...generator, "CMakeLists.txt": cmake, Makefile: make, "build/.x": "" });
    const options = { cwd: `${top}/build`, env: { NODE: process.execPath, CLI: cli } };
    for (const value of ["1", "2"]) {
      writeFiles(top, { "value.txt": value });
      const before = server.connections();
      await shell(`"$NODE" "$CLI" exec irix-mips64 --host octane ${flags} ${build}`, options);
      const source = readFileSync(`${top}/build/value.c`, "utf8");
      expect(source).toContain(`value = ${value};`);
      expect(source).toMatch(name);
      expect(readFileSync(`${top}/build/made/value.h`, "utf8")).toContain(`VALUE ${value}`);
      // The generator uses the connection of exec.
      expect(server.connections() - before).toBe(1);
    }
  });
});
