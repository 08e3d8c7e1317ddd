// Two folders laid out as an LLVM build is, alike but for our patches.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { load } from "js-yaml";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";
import { repository } from "../../support/xtc.js";
import { hostLlvm } from "../host-llvm.js";
import { applySeries, release } from "../series.js";

/** It holds whatever the back end's series may change. */
const BACK_END = "llvm/lib";

const SOURCE_PATHS = [
  ...["clang/lib/Basic", "clang/lib/Headers", "clang/tools/driver", "clang/test", "clang/utils"],
  BACK_END,
  ...[
    "llvm/tools/llc",
    "llvm/tools/llvm-mc",
    "llvm/test/CodeGen/Mips",
    "llvm/test/MC/Mips",
    "llvm/test/CodeGen/Inputs",
  ],
  ...["llvm/test/lit.cfg.py", "llvm/test/lit.site.cfg.py.in", "lld/test"],
];

/** Unpacks the archive that the toolchains were built from. */
export async function unpackSource(source) {
  const recipe = load(readFileSync(path.join(repository, "toolchains", `${release}.yaml`), "utf8"));
  const downloads = path.join(process.env.XTC_HOME, "downloads");
  const archive = recipe.sources.llvm.archives.find(({ sha256 }) =>
    existsSync(path.join(downloads, sha256)),
  );
  if (!archive) throw new Error(`${downloads} has no source of ${release}. Build a toolchain.`);

  await execa("tar", [
    ...["-xf", path.join(downloads, archive.sha256), "-C", source, "--strip-components=1"],
    ...SOURCE_PATHS.map((part) => `${archive.root}/${part}`),
  ]);
  writeFileSync(path.join(source, "PATCHED_FILES"), "");
}

async function build(project, variables, target = "install") {
  const folder = scratch();
  const definitions = Object.entries({
    CMAKE_CXX_COMPILER: path.join(hostLlvm, "bin/clang++"),
    XTC_HOST_LLVM: hostLlvm,
    ...variables,
  }).map(([name, value]) => `-D${name}=${value}`);
  const source = path.join(repository, project);
  await execa("cmake", ["-G", "Ninja", "-S", source, "-B", folder, ...definitions]);
  await execa("cmake", ["--build", folder, "--target", target]);
}

function buildObjects(source, side) {
  return build("toolchains/llvm/llvm", { XTC_SOURCE: source, CMAKE_INSTALL_PREFIX: side });
}

/** Tools are copied, since clang looks for others beside itself and lit cannot quote a path. */
function copyTool(prefix, tool, side) {
  cpSync(path.join(prefix, "libexec", tool), path.join(side, "bin", tool), { dereference: true });
}

/** Stock is the fast build with no patch: a distribution's clang has driver patches of its own. */
export async function prepareClang(source, { stock, patched }) {
  await buildObjects(source, stock);
  await build("toolchains/llvm/clang", {
    XTC_SOURCE: source,
    XTC_LLVM_OBJECTS: stock,
    CMAKE_INSTALL_PREFIX: stock,
  });
  copyTool(stock, "clang", stock);

  const { prefix } = builtToolchain("irix-mips64");
  copyTool(prefix, "clang", patched);
  const headers = "lib/clang/19/include";
  cpSync(path.join(prefix, headers), path.join(patched, headers), { recursive: true });

  for (const side of [stock, patched]) {
    for (const name of ["clang++", "clang-cl", "clang-cpp"]) {
      symlinkSync("clang", path.join(side, "bin", name));
    }
  }
}

/** Stock is the host's LLD. */
export function prepareLld(_source, { patched }) {
  copyTool(builtToolchain("irix-mips64").prefix, "ld.lld", patched);
}

/** llc and llvm-mc are no part of a toolchain, so both sides are built. */
export async function prepareBackEnd(source, { stock, patched }) {
  const copy = scratch();
  cpSync(path.join(source, BACK_END), path.join(copy, BACK_END), { recursive: true });
  const touched = await applySeries("llvm", copy);
  writeFileSync(path.join(copy, "PATCHED_FILES"), touched.join("\n"));

  await buildObjects(source, stock);
  await buildObjects(copy, patched);
  const variables = { XTC_SOURCE: source, XTC_SIDES: `${stock};${patched}` };
  await build("test/patches/upstream", variables, "all");
}

/** Every other tool that the tests use is the host's. */
export function addHostTools(side) {
  const [from, to] = [path.join(hostLlvm, "bin"), path.join(side, "bin")];
  mkdirSync(to, { recursive: true });
  for (const tool of readdirSync(from).filter((name) => !existsSync(path.join(to, name)))) {
    symlinkSync(path.join(from, tool), path.join(to, tool));
  }
}
