// npm run bench:code -- [--release PREFIX] [--with FLAGS] [--profile] [PROGRAM...]
// Our code for n32 against GCC's, and for C++ against an earlier toolchain's. With --with or
// --profile, it is our code with those flags, or guided by a profile, against our code without.
import { rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { digestFile } from "../../dist/base/files/digest.js";
import { formatTable } from "../../dist/base/text.js";
import { selectRecipe } from "../../dist/recipe/selection.js";
import { buildSimulator } from "../../dist/toolchain/built/build.js";
import { PROGRAMS } from "./code/programs.js";
import { Workshop } from "./code/workshop.js";
import { ask, run } from "./measure.js";

const RECIPE = "irix-mips64";
const GCC = [
  "mips-linux-gnu-gcc-12",
  "-mabi=n32",
  "-march=mips3",
  "-mshared",
  "-mno-plt",
  "-funsigned-char",
];
const MEASURES = { instructions: "INSTRUCTIONS", size: ".TEXT", r4400: "R4400", r10000: "R10000" };

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { release: { type: "string" }, with: { type: "string" }, profile: { type: "boolean" } },
});

const toolOf = (prefix) => (name) => `${prefix}/bin/mips64-sgi-irix6.5-${name}`;
// While a work tree of patches is being edited, this saves building the runtimes with each change.
const prefix = await ask("build", RECIPE, "--quick");
const simulator = await buildSimulator(selectRecipe(RECIPE), {
  signal: new AbortController().signal,
});
const workshop = new Workshop({
  folder: path.join(tmpdir(), `xtc-bench-code-${process.getuid()}`),
  tool: toolOf(prefix),
  simulator: `${simulator}/bin/irix-sim`,
  cmakeFile: await ask("path", RECIPE, "--cmake"),
});

const identities = new Map(
  [prefix, options.release ?? []]
    .flat()
    .map((top) => [top, ["clang", "ld.lld"].map((name) => digestFile(`${top}/libexec/${name}`))]),
);

function clangOf(top, { isCxx }, flags = []) {
  const command = [toolOf(top)(isCxx ? "c++" : "cc"), ...flags];
  const link = [...command, "-O2", "-static-libstdc++"];
  return { compile: command, link, identity: identities.get(top) };
}

/** The flag that applies a profile of the benchmark's own run. */
async function profileOf(program, flags) {
  const file = await workshop.build(
    program,
    clangOf(prefix, program, [...flags, "-fprofile-generate"]),
  );
  const [raw, merged] = [`${file}.raw`, `${file}.profile`];
  rmSync(raw, { recursive: true, force: true });
  await workshop.measure(program, file, { LLVM_PROFILE_FILE: `${raw}/%p` });
  await run([toolOf(prefix)("profdata"), "merge", raw, "-o", merged]);
  return `-fprofile-use=${merged}`;
}

/** Ours, and what it is held against. */
async function rivalsFor(program) {
  const plain = clangOf(prefix, program);
  if (options.with || options.profile) {
    const flags = options.with?.split(" ") ?? [];
    if (options.profile) flags.push(await profileOf(program, flags));
    return [clangOf(prefix, program, flags), plain];
  }
  if (!program.isCxx) return [plain, { ...plain, compile: GCC, identity: "gcc" }];
  return options.release ? [plain, clangOf(options.release, program)] : [];
}

async function compare(program) {
  const rivals = await rivalsFor(program);
  const files = await Promise.all(rivals.map((compiler) => workshop.build(program, compiler)));
  const measured = [];
  // They run in turn, since they write the same files.
  for (const [at, file] of files.entries()) {
    // For whoever goes on to read the code and its counts.
    const link = `${program.cwd}/${at === 0 ? "ours" : "theirs"}`;
    rmSync(link, { force: true });
    symlinkSync(file, link);
    measured.push(await workshop.measure(program, file));
  }
  const [ours, theirs] = measured;
  if (!ours) return console.error(`${program.name} is left out: it needs --release.`);
  if (ours.output !== theirs.output) throw new Error(`the outputs of ${program.name} differ`);
  const ratios = Object.keys(MEASURES).map((measure) => ours[measure] / theirs[measure]);
  return { ...program, ratios, millions: (ours.instructions / 1e6).toFixed(0) };
}

function print(title, results) {
  if (results.length === 0) return;
  const row = (name, ratios, ...rest) => [name, ...ratios.map((each) => each.toFixed(3)), ...rest];
  const columns = Object.keys(MEASURES).map((_, at) => results.map(({ ratios }) => ratios[at]));
  const mean = (list) => list.reduce((all, each) => all * each) ** (1 / list.length);
  const table = formatTable([
    [title, ...Object.values(MEASURES), "MILLIONS"],
    ...results.map(({ name, ratios, millions }) => row(name, ratios, millions)),
    row("geometric mean", columns.map(mean)),
    row(
      "worst",
      columns.map((list) => Math.max(...list)),
    ),
  ]);
  console.log(`${table}\n`);
}

await workshop.buildPlugin();
const chosen = PROGRAMS.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
const prepared = [];
for (const program of chosen) prepared.push(await workshop.prepare(program));
const results = (await Promise.all(prepared.map(compare))).filter(Boolean);
if (options.with || options.profile) {
  print("AGAINST -O2", results);
} else {
  print(
    "AGAINST GCC",
    results.filter(({ isCxx }) => !isCxx),
  );
  print(
    "AGAINST THE RELEASE",
    results.filter(({ isCxx }) => isCxx),
  );
}
console.log(
  "Instructions are counted on the simulator. The cycles of the two processors are estimates.",
);
