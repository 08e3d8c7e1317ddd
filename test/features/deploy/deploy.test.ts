import { existsSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { filesUnder } from "../../../src/base/files/tree.js";
import { programs } from "../../support/programs.js";
import { scratch } from "../../support/scratch.js";
import { builtSimulator } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";

test("a program goes with every library that it needs, and with none of the system's", async () => {
  const { withLibrary, folder } = programs();
  await withLibrary();
  const to = `${folder}/it's (there)`;
  const { stdout } = await xtc(["deploy", "ask", "echo.c", "--to", to, "--json"], { cwd: folder });
  const { commands, systemLibraries, toolchains } = JSON.parse(stdout);
  expect(readdirSync(to).sort()).toEqual([
    "ask",
    "echo.c",
    "libanswer.so",
    "libc++.so.1",
    "libc++abi.so.1",
    "libunwind.so.1",
  ]);
  expect(systemLibraries).toContain("libc.so.1");
  expect(toolchains).toEqual(["irix-mips64"]);

  // The printed command is for a machine that runs the program itself. Here the simulator must.
  rmSync(`${folder}/libanswer.so`);
  const command = commands[0].replace(/ (?='[^ ]*it'.{0,3}'s \(there\)\/ask'$)/, ' "$0" ');
  expect((await execa("sh", ["-c", command, builtSimulator("irix-mips64")])).stdout).toBe("42");
});

test("a library that cannot be found stops it before anything is copied", async () => {
  const { withLibrary, folder } = programs();
  await withLibrary();
  rmSync(`${folder}/libanswer.so`);
  const { stderr, exitCode } = await xtc(["deploy", "ask", "--to", "out"], { cwd: folder });
  expect(stderr).toMatch(/libanswer\.so[^]*-L/);
  expect([exitCode, existsSync(`${folder}/out`)]).toEqual([1, false]);
});

test("two files of one name are refused, and a file deployed onto itself survives", async () => {
  const { folder } = programs("irix-mips64", { "other/echo.c": "another" });
  const clash = await xtc(["deploy", "echo.c", "other/echo.c", "--to", "out"], { cwd: folder });
  expect(clash.stderr).toContain("other/echo.c");
  expect(clash.exitCode).not.toBe(0);

  await xtc(["deploy", "other/echo.c", "--to", "other"], { cwd: folder });
  expect((await execa("cat", [`${folder}/other/echo.c`])).stdout).toBe("another");
});

test("a tree keeps its layout and links, and gains the libraries that it lacks", async () => {
  const { folder, withLibrary } = programs();
  await withLibrary("-Wl,-soname,libanswer.so.1");
  const layout = `mkdir -p tree/bin tree/lib32 tree/share; mv ask tree/bin; touch tree/share/data
    mv libanswer.so tree/lib32/libanswer.so.1.0; ln -s libanswer.so.1.0 tree/lib32/libanswer.so.1`;
  await execa("sh", ["-c", layout], { cwd: folder });
  const to = scratch();
  const { stdout } = await xtc(["deploy", "tree", "--to", to, "--json"], { cwd: folder });
  expect(JSON.parse(stdout).commands).toEqual([`env LD_LIBRARYN32_PATH=${to}/lib32 ${to}/bin/ask`]);
  expect(filesUnder(to)).toEqual([
    "bin/ask",
    ...["answer.so.1", "answer.so.1.0", "c++.so.1", "c++abi.so.1", "unwind.so.1"].map(
      (name) => `lib32/lib${name}`,
    ),
    "share/data",
  ]);
  expect(readlinkSync(`${to}/lib32/libanswer.so.1`)).toBe("libanswer.so.1.0");
  const env = { LD_LIBRARYN32_PATH: `${to}/lib32` };
  expect((await execa(builtSimulator("irix-mips64"), [`${to}/bin/ask`], { env })).stdout).toBe(
    "42",
  );
});
