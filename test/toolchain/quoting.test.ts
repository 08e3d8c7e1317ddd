// The build from source takes hours, so its quoting is tried on commands of the shape that LLVM has.
import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { repository } from "../support/xtc.js";

test("LLVM's generators get whole arguments in a folder with a space and parentheses", async () => {
  const folder = scratch({
    "a (b)/CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)
project(generators NONE)
include("\${QUOTING}")
add_custom_command(OUTPUT names COMMAND "\${CMAKE_COMMAND}" "-DNAMES=\\"LLVM;CLANG\\""
  "-DOUT=\${CMAKE_BINARY_DIR}/names" -P "\${CMAKE_SOURCE_DIR}/write.cmake")
add_custom_target(generate ALL DEPENDS names)
`,
    "a (b)/write.cmake": 'file(WRITE "${OUT}" "${NAMES}")',
  });
  const cwd = path.join(folder, "a (b)");
  const quoting = path.join(repository, "toolchains/llvm/whole/quoting.cmake");
  await execa("cmake", ["-GNinja", "-Bbuild", `-DQUOTING=${quoting}`], { cwd });
  await execa("ninja", ["-Cbuild"], { cwd });
  expect(readFileSync(path.join(cwd, "build/names"), "utf8")).toBe("LLVM;CLANG");
});
