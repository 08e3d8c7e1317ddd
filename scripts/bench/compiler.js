import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { medians, seconds } from "./measure.js";

// A target that both compilers know.
const FLAGS = ["--target=mips64-linux-gnuabin32", "-O2", "-w", "-c", "-o", "/dev/null"];
const GLIBC = "/usr/mips-linux-gnu/include";

/** xtc's clang against Debian's, on the same files. */
export async function compilerRows({ folder, prefix, steps }) {
  const compilers = [path.join(prefix, "libexec/clang"), "clang-19"];
  const row = (name, [ours, debian], unit) => [
    name,
    unit(ours),
    `${(ours / debian).toFixed(2)} times Debian's clang`,
  ];

  const small = path.join(folder, "small.c");
  writeFileSync(small, "int triple(int x) { return 3 * x; }\n");
  const times = await medians(
    compilers.map((compiler) => [compiler, ...FLAGS, small]),
    41,
  );

  const stepCalled = (name) => steps.find((step) => step.name === name);
  const source = stepCalled("patch runtimes").output;
  const log = readFileSync(stepCalled("runtimes").log, "utf8");
  const files = log.matchAll(/Building CXX object libcxx\/src\/CMakeFiles\/\S+\.dir\/(\S+)\.o/g);
  const flags = [
    ...[...FLAGS, "-std=c++23", "-D_LIBCPP_BUILDING_LIBRARY", "-DLIBCXX_BUILDING_LIBCXXABI"],
    ...["-nostdlibinc", "-idirafter", GLIBC],
    ...["-I", path.join(prefix, "mips64-sgi-irix6.5/include/c++/v1")],
    ...["-I", path.join(source, "libcxx/src")],
  ];
  const totals = [0, 0];
  for (const name of new Set([...files].map(([, each]) => each))) {
    const file = path.join(source, "libcxx/src", name);
    // They run side by side, so that a slow moment costs them alike.
    const pair = await Promise.all(compilers.map((each) => seconds([each, ...flags, file])));
    for (const [index, time] of pair.entries()) totals[index] += time;
  }
  return [
    row("one small compile", times, (time) => `${(1000 * time).toFixed(0)} ms`),
    row("compiling libc++", totals, (time) => `${time.toFixed(0)} s`),
  ];
}
