// clang and LLD as IRIX programs, used as an owner would: from a bundle, unpacked anywhere.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import pLimit from "p-limit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { copyPortSource } from "../../../scripts/bench/port-source.js";
import { findProbes } from "../../../src/features/verify/discover.js";
import { loadRecipe } from "../../../src/recipe/load.js";
import { selectRecipe } from "../../../src/recipe/selection.js";
import { lendStore } from "../../support/home.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { idoHost, NEEDS_RLD, noRld } from "../../support/sgi.js";
import { builtSimulator, builtToolchain } from "../../support/toolchains.js";
import { repository, xtc } from "../../support/xtc.js";

const RECIPE = "irix-mips64";
const HELLO = '#include <iostream>\nint main() { std::cout << "hello\\n"; }\n';

/** It outlasts the tests, so that a build that was stopped goes on. */
const home = path.join(process.env.XTC_HOME, "../tests-clang");

async function ask(args, options) {
  const { exitCode, stdout, stderr } = await xtc(args, { env: { XTC_HOME: home }, ...options });
  expect(exitCode, stderr).toBe(0);
  return stdout;
}

describe.skipIf(!process.env.XTC_CLANG)("the clang port (needs XTC_CLANG)", () => {
  const limit = pLimit(availableParallelism());
  let top, prefix;

  /** Runs a program on the simulator, with no variable but PATH and those that are given. */
  const simulate = (file, args, { env, ...options } = {}) =>
    execa(builtSimulator(RECIPE), [file, ...args], {
      env: { PATH: `${prefix}/bin:${process.env.PATH}`, ...env },
      extendEnv: false,
      ...options,
    });
  const native = (name, args, options) => simulate(`${prefix}/bin/${name}`, args, options);

  beforeAll(async () => {
    lendStore(home);
    top = mkdtempSync(path.join(tmpdir(), "xtc-test-"));
    await ask(["bundle", "clang", "make", "bash", "--target", RECIPE, "-o", `${top}/all.tar.gz`]);
    await execa("tar", ["-xf", "all.tar.gz"], { cwd: top });
    prefix = `${top}/opt/xtc`;
  });
  afterAll(() => rmSync(top, { recursive: true }));

  test("check finds nothing in its tree", async () => {
    const { check } = JSON.parse(await ask(["port", "clang", "--target", RECIPE, "--json"]));
    expect(check.length).toBeGreaterThan(0);
    expect(check.flatMap((file) => file.findings)).toEqual([]);
  });

  test("its tardist leaves the libraries in lib32 to their own products", async () => {
    const file = path.join(scratch(), "clang.tardist");
    const args = ["bundle", "clang", "--target", RECIPE, "-o", file, "--json"];
    const { parts } = JSON.parse(await ask(args));
    expect(parts.map(({ name }) => name).sort()).toEqual(["clang", "libc++abi", "libunwind"]);
  });

  test("clang++ hello.cpp needs no flag, and its program no variable", async () => {
    const cwd = scratch({ "hello.cpp": HELLO });
    await native("clang++", ["hello.cpp"], { cwd });
    expect((await simulate("./a.out", [], { cwd })).stdout).toBe("hello");
  });

  test("it takes the machine's own headers and start files, if it has both", async ({ skip }) => {
    const own = `${builtToolchain(RECIPE).prefix}/sysroot/usr`;
    const cwd = scratch({ "main.c": "#include <stdio.h>\nint main(void) { return 0; }" });
    const mount = 'mount -t overlay overlay -o lowerdir=usr:/usr /usr && exec "$@"';
    const onMachine = (...words) =>
      execa("unshare", ["-rm", "sh", "-c", mount, "sh", ...words], { cwd });
    const build = async () =>
      (await onMachine(builtSimulator(RECIPE), `${prefix}/bin/cc`, "-v", "-H", "main.c")).stderr;

    cpSync(`${own}/include`, `${cwd}/usr/include`, { recursive: true });
    await onMachine("true").catch(() => skip("this kernel gives no mount namespace"));
    expect(await build()).toMatch(/^\.+ \S+\/clang-19\/sysroot\/usr\/include\/stdio.h$/m);
    cpSync(`${own}/lib32`, `${cwd}/usr/lib32`, { recursive: true });
    const printed = await build();
    expect(printed).toMatch(/^\.+ \/usr\/include\/stdio.h$/m);
    expect(printed).toContain(" /usr/lib32/mips3/crt1.o ");
  });

  test("a link that is too long for a command line goes through a response file", async () => {
    const cwd = scratch({ "main.c": "int main(void) { return 7; }", "none.c": "" });
    await native("cc", ["-c", "main.c", "none.c"], { cwd });
    writeFiles(cwd, { list: `${"./".repeat(100)}none.o\n`.repeat(200) });
    await native("cc", ["main.o", "@list"], { cwd });
    expect((await simulate("./a.out", [], { cwd, reject: false })).exitCode).toBe(7);
  });

  test("with the ports of make and bash, it builds a Lua that passes its test", async () => {
    const cwd = path.join(scratch(), "lua");
    await copyPortSource("lua", cwd);
    const env = { LD_LIBRARYN32_PATH: `${prefix}/lib32` };
    const settings = ["CC=cc", `SHELL=${prefix}/bin/bash`, "SYSLDFLAGS=-Wl,-E"];
    const flags = "MYCFLAGS=-DLUA_USE_DLOPEN";
    await native("make", ["-j2", "posix", ...settings, flags], { cwd, env });
    const tests = path.join(repository, "recipes/ports/lua");
    await native("cc", ["-shared", "-Isrc", `${tests}/counter.c`, "-o", "counter.so"], { cwd });
    await simulate("src/lua", [`${tests}/workload.lua`, "./counter.so"], { cwd });
    expect((await simulate("src/lua", ["-v"], { cwd })).stdout).toMatch(/^Lua 5\.4/);
  });

  /** Compiles each file with both compilers, and links the native compiler's objects. */
  async function buildNatively(probe, binary, out) {
    const driver = binary.sources.some((file) => file.endsWith(".cpp")) ? "c++" : "cc";
    const threads = probe.needs.includes("threads") ? ["-pthread"] : [];
    const flags = ["-O2", "-Qunused-arguments", ...threads, ...binary.flags];
    const options = { cwd: probe.folder };
    const objects = binary.sources.map((_, at) => `${out}/${binary.name}-${at}.o`);
    for (const [at, file] of binary.sources.entries()) {
      const compile = [...flags, "-c", file, "-o"];
      await native(driver, [...compile, objects[at]], options);
      await execa(builtToolchain(RECIPE).tool(driver), [...compile, `${out}/cross.o`], options);
      await execa("cmp", [objects[at], `${out}/cross.o`]);
    }
    const kind = binary === probe.program ? [] : ["-shared", `-Wl,-soname,${binary.name}`];
    const inputs = [...objects, ...binary.link.map((name) => `${out}/${name}`)];
    await native(driver, [...flags, ...kind, ...inputs, "-o", `${out}/${binary.name}`], options);
  }

  const probes = findProbes(loadRecipe(selectRecipe(RECIPE)));
  test.concurrent.each(probes)("$name has the cross compiler's bytes, and passes", (probe) =>
    limit(async () => {
      const out = path.join(top, "probes", probe.name);
      mkdirSync(out, { recursive: true });
      for (const each of [...probe.libraries, probe.program]) await buildNatively(probe, each, out);
      const { stdout, exitCode } = await simulate("./probe", probe.args, {
        cwd: out,
        env: { LD_LIBRARYN32_PATH: out },
        input: probe.stdin,
        stripFinalNewline: false,
        reject: false,
      });
      expect(stdout).toBe(probe.expected.stdout.toString());
      expect(exitCode).toBe(probe.expected.status);
    }),
  );

  test("it passes the port's test, which compiles twenty of LLVM's own files", async () => {
    const report = JSON.parse(await ask(["port", "clang", "--target", RECIPE, "--test", "--json"]));
    expect(readFileSync(report.test.log, "utf8").match(/^PASS: /gm)).toHaveLength(20);
  });

  test.skipIf(noRld)(
    `for o32, LLD links a program on SGI's rld and libc ${NEEDS_RLD}`,
    async () => {
      const args = ["port", "clang", "--target", "irix-mips", "--test", "--host", "ido", "--json"];
      const report = JSON.parse(await ask(args, { cwd: scratch(idoHost) }));
      expect(report.test.evidence.level).toBe("emulated-loader");
      expect(report.check.flatMap((file) => file.findings)).toEqual([]);
    },
  );
});
