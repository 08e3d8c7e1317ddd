import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../support/scratch.js";
import { repository } from "../support/xtc.js";
import { hostLlvm } from "./host-llvm.js";

const mips = "llvm/lib/Target/Mips";

// The shape of LLVM's tree: only #include lines and file names decide what is compiled.
const tree = {
  [`${mips}/CMakeLists.txt`]:
    "set(LLVM_TARGET_DEFINITIONS Mips.td)\ntablegen(LLVM MipsGenInfo.inc -gen-instr-info)\n",
  [`${mips}/Mips.td`]: "",
  [`${mips}/MipsSubtarget.cpp`]: "",
  [`${mips}/Inner.h`]: "",
  [`${mips}/Outer.h`]: '#include "Inner.h"\n',
  [`${mips}/Direct.cpp`]: '#include "Inner.h"\n',
  [`${mips}/Parser/Indirect.cpp`]: '#include "Outer.h"\n',
  [`${mips}/Tables.cpp`]: '#include "MipsGenInfo.inc"\n',
  "llvm/lib/Support/Path.cpp": '#include "llvm/Config/config.h"\n',
  "llvm/lib/IR/Private.h": "",
};

async function configure(patched, host = hostLlvm) {
  const folder = path.join(scratch(), "a (b) é");
  const [source, build] = [path.join(folder, "source"), path.join(folder, "build")];
  writeFiles(source, { ...tree, PATCHED_FILES: `${patched}\n` });
  const project = path.join(repository, "toolchains/llvm/llvm");
  const { failed, stderr } = await execa(
    "cmake",
    [
      ...["-G", "Ninja", "-S", project, "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"],
      `-DCMAKE_CXX_COMPILER=${hostLlvm}/bin/clang++`,
      `-DXTC_HOST_LLVM=${host}`,
      `-DXTC_SOURCE=${source}`,
    ],
    { reject: false },
  );
  if (failed) return { error: stderr.replaceAll(/\s+/g, " ") };

  const commands = JSON.parse(readFileSync(path.join(build, "compile_commands.json"), "utf8"));
  const sources = commands.filter(({ file }) => file.endsWith(".cpp"));
  const compiled = sources.map(({ file }) => path.basename(file, ".cpp"));
  const ninja = readFileSync(path.join(build, "build.ninja"), "utf8");
  return {
    extra: compiled.filter((name) => !["omitted", "MipsSubtarget"].includes(name)).sort(),
    tables: ninja.includes("-gen-instr-info"),
  };
}

test.each([
  [`${mips}/Direct.cpp`, ["Direct"], false],
  [`${mips}/Inner.h`, ["Direct", "Indirect"], false],
  [`${mips}/Tables.cpp`, ["Tables"], true],
  [`${mips}/Mips.td`, ["Direct", "Indirect", "Tables"], true],
  ["llvm/test/CodeGen/Mips/new.ll", [], false],
])("a patch to %s compiles %j", async (patched, extra, tables) => {
  expect(await configure(patched)).toEqual({ extra, tables });
});

test.each([
  ["llvm/include/llvm/TargetParser/Triple.h", "a public header"],
  ["llvm/lib/Support/Path.cpp", "llvm/Config/config.h"],
  ["llvm/lib/IR/Private.h", "Add 'llvm/lib/IR' to the source paths"],
  [`${mips}/Deleted.cpp`, "deleting it"],
  ["llvm/tools/llvm-ar/llvm-ar.cpp", "neither a library"],
])("a patch to %s is refused", async (patched, reason) => {
  const { error } = await configure(patched);
  expect(error).toContain(patched);
  expect(error).toContain(reason);
});

test("a host LLVM of another release is refused", async () => {
  const host = scratch({ "bin/llvm-config": "#!/bin/sh\necho 19.1.4\n" });
  chmodSync(path.join(host, "bin/llvm-config"), 0o755);
  const { error } = await configure("", host);
  expect(error).toContain("is LLVM 19.1.4, but the patched files can only be linked with 19.1.7");
});
