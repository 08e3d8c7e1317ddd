import { chmodSync } from "node:fs";
import path from "node:path";
import { project, sources, tarball, TARGET } from "../../support/project.js";

export const FILE_COUNT = 16;

const files = Array.from({ length: FILE_COUNT }, (_, at) => [
  `f${at}.c`,
  `const char *f${at}(void) { return __FILE__; }\n`,
]);

const SOURCE = {
  ...Object.fromEntries(files),
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
project(toy C)
add_library(toy SHARED ${files.map(([name]) => name).join(" ")})
target_compile_options(toy PRIVATE "-ffile-prefix-map=\${CMAKE_SOURCE_DIR}/=")
target_link_options(toy PRIVATE -s -Wl,--build-id=none)
install(TARGETS toy DESTINATION lib)
`,
};

// Made once, since two archives of the same files differ in their times.
let archive;
export const source = () => (archive ??= tarball(SOURCE));

/** A component of many files, and a toolchain whose compiler is the host's. */
export function toyWithCompiler(more = {}) {
  const toy = project({
    "toy.tgz": source().bytes,
    "toy.yaml": `${TARGET}${sources({ ...source(), mirrors: ["toy.tgz"] })}
requires: { cc: { purpose: compiles, program: [cc] } }
components:
  part:
    for: host
    requires: [cc]
    source: { from: toy, cmake: . }
    options: { CMAKE_C_COMPILER: "\${host.cc}" }
  compiler:
    for: host
    run: |
      mkdir \${out}/bin
      printf '#!/bin/sh\\nexec cc "$@"\\n' > \${out}/bin/toy-none-cc
      chmod +x \${out}/bin/toy-none-cc
`,
    ...more,
  });
  // Started by root, distccd becomes another user.
  chmodSync(path.dirname(toy.folder), 0o755);
  return toy;
}
