import { createHash } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { $ } from "zx";
import { loadRecipe } from "../../dist/recipe/load.js";
import { selectWith } from "../../dist/recipe/selection.js";
import { seconds } from "./measure.js";

const SAMPLE_SIZE = 40;
const HOST_TOOLS = "/usr/lib/llvm-19/bin";

const OPTIONS = {
  CMAKE_BUILD_TYPE: "Release",
  CMAKE_C_COMPILER: "clang-19",
  CMAKE_CXX_COMPILER: "clang++-19",
  LLVM_ENABLE_PROJECTS: "clang;lld",
  LLVM_TARGETS_TO_BUILD: "Mips",
  LLVM_NATIVE_TOOL_DIR: HOST_TOOLS,
  LLVM_TABLEGEN: `${HOST_TOOLS}/llvm-tblgen`,
  LLVM_HEADERS_TABLEGEN: `${HOST_TOOLS}/llvm-tblgen`,
  LLVM_ENABLE_BINDINGS: "OFF",
  ...Object.fromEntries(
    ["BENCHMARKS", "DOCS", "EXAMPLES", "RUNTIMES", "TESTS"].map((name) => [
      `LLVM_INCLUDE_${name}`,
      "OFF",
    ]),
  ),
};

/**
 * What clang and LLD take with LLVM's own CMake project. That is hours, so a fixed random sample of
 * the files is compiled. Tables, links and runtimes are not counted, which errs against xtc.
 */
export async function plainRows({ recipe, folder, home, cold }) {
  if (!existsSync(`${HOST_TOOLS}/clang-tblgen`)) {
    return [["plain CMake and Ninja", "not measured: apt-get install clang-tools-19"]];
  }
  const { sources, components } = loadRecipe(selectWith(recipe, { fromSource: true }));
  const { paths } = components.find(({ name }) => name === "llvm").source;
  const fileOf = ({ sha256 }) => path.join(home, "downloads", sha256);
  const archive = sources.llvm.archives.find((each) => existsSync(fileOf(each)));
  const cwd = path.join(folder, "plain");
  mkdirSync(cwd);
  const here = $({ cwd, quiet: true });
  const members = paths.map((each) => `${archive.root}/${each}`);
  await here`tar -xf ${fileOf(archive)} --strip-components=1 ${members}`;
  const definitions = Object.entries(OPTIONS).map((pair) => `-D${pair.join("=")}`);
  await here`cmake -G Ninja -S llvm -B build ${definitions}`;

  // Asked for one object, Ninja would first build whole libraries, so its commands are run here.
  const commands = await here`ninja -C build -t commands clang lld`.lines();
  const build = path.join(cwd, "build");
  const cores = availableParallelism();
  const objectOf = (command) => / -o (\S+\.o) -c /.exec(command)?.[1];
  const objects = commands.filter(objectOf);
  const generators = commands.filter((command) => /-tblgen |-DHEADER_FILE=/.test(command));
  const rank = (command) => createHash("sha256").update(objectOf(command)).digest("hex");
  const sample = objects.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)).slice(0, SAMPLE_SIZE);
  const timesOf = (list) =>
    pLimit(cores).map(list, (command) => seconds(["sh", "-c", command], { cwd: build }));
  await timesOf(generators);
  const times = await timesOf(sample);

  const average = (list) => list.reduce((sum, each) => sum + each) / list.length;
  const mean = average(times);
  const error = Math.sqrt(average(times.map((time) => (time - mean) ** 2)) / (times.length - 1));
  const [whole, margin] = [mean, 2 * error].map((each) => (each * objects.length) / cores);
  return [
    [
      `plain CMake and Ninja, by ${times.length} of ${objects.length} files`,
      `${whole.toFixed(0)} ± ${margin.toFixed(0)} s`,
      `${(whole / cold.time).toFixed(0)} times cold`,
    ],
  ];
}
