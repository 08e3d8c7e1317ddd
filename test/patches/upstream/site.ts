import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { hostLlvm } from "../host-llvm.js";

const llvmConfig = (option) => execaSync(path.join(hostLlvm, "bin/llvm-config"), [option]).stdout;

/** Writes the lit.site.cfg.py that CMake would, and returns its folder. */
export function writeSiteConfig(source, side, project) {
  const triple = llvmConfig("--host-target");
  const values = {
    LIT_SITE_CFG_IN_HEADER: "import os\npath = str",
    [`${project.toUpperCase()}_SOURCE_DIR`]: path.join(source, project),
    [`${project.toUpperCase()}_BINARY_DIR`]: path.join(side, project),
    CURRENT_TOOLS_DIR: path.join(side, "bin"),
    LLVM_TOOLS_DIR: path.join(side, "bin"),
    LLVM_HOST_TRIPLE: triple,
    LLVM_TARGET_TRIPLE: triple,
    LLVM_VERSION_MAJOR: llvmConfig("--version").split(".")[0],
    TARGETS_TO_BUILD: llvmConfig("--targets-built"),
    Python3_EXECUTABLE: "python3",
    CMAKE_SIZEOF_VOID_P: 8,
    CLANG_DEFAULT_PIE_ON_LINUX: 1,
    ENABLE_BACKTRACES: 1,
    LLVM_ENABLE_THREADS: 1,
    LLVM_ENABLE_ZLIB: 1,
    LLVM_ENABLE_ZSTD: 1,
  };
  // Any other switch is off, and any other string empty.
  const text = readFileSync(path.join(source, project, "test/lit.site.cfg.py.in"), "utf8").replace(
    /(= )?@(\w+)@/g,
    (_, bare = "", name) => bare + (values[name] ?? (bare && 0)),
  );
  const folder = path.join(side, project, "test");
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "lit.site.cfg.py"), text);
  return folder;
}
