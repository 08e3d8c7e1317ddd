// GCC's gcc.c-torture/execute, from Debian's gcc-12-source. Each test aborts if it is miscompiled.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { hostLlvm } from "../host-llvm.js";
import { chooser, fromDebian, irixTargets, isFull, judgeAll, ours, run, SEED } from "./support.js";

const LEVELS = ["-O0", "-O2", "-Os"];

let suite;
beforeAll(async () => {
  const script = `apt-get download -qq gcc-12-source
    mkdir gcc
    dpkg-deb --fsys-tarfile gcc-12-source_*.deb | tar -xO --wildcards '*/gcc-12.*.tar.xz' |
      tar -xJC gcc --strip-components=3 --wildcards '*/gcc.c-torture/execute/*' '*/gcc.dg/*.[ch]'`;
  suite = path.join(await fromDebian("gcc", script), "gcc.c-torture");
});

function testNames() {
  return ["execute", "execute/ieee"].flatMap((part) =>
    readdirSync(path.join(suite, part))
      .filter((name) => name.endsWith(".c"))
      .sort()
      .map((name) => `${part}/${name}`),
  );
}

/** The options that a test asks for on every target, of those that change what C means. */
function optionsOf(file) {
  const asked = readFileSync(file, "latin1").matchAll(/dg-(?:additional-)?options "([^"]*)" *}/g);
  const meaningful =
    /^-(std=|f(wrapv|gnu89-inline|no-strict-\w+|no-common|signed-char|no-builtin))/;
  return [...asked].flatMap(([, text]) => text.split(" ")).filter((each) => meaningful.test(each));
}

/**
 * One test expects a quotient that is wrong from its 81st bit on, where a product underflows in
 * libgcc. It is run with the value that exact arithmetic gives.
 */
function sourceOf(name, copy) {
  const file = path.join(suite, name);
  if (name !== "execute/ieee/cdivchkld.c") return file;
  writeFileSync(copy, readFileSync(file, "latin1").replace("541adeb200p-974", "541a2bbf30p-974"));
  return copy;
}

/** These have shown faults of ours, so every sample has them. */
const REGRESSIONS = [
  ["execute/alloca-1.c", "-O2"],
  ["execute/ieee/copysign1.c", "-O2"],
];

async function judge(target, cwd, [name, level]) {
  const program = path.join(cwd, `${path.basename(name)}${level}-${name.length}`);
  const file = sourceOf(name, `${program}.c`);
  const args = [
    level,
    "-Wno-everything",
    "-fverify-intermediate-code",
    ...optionsOf(file),
    file,
    "-o",
    program,
    "-lm",
  ];
  const quietly = { cwd, reject: false, timeout: 120_000 };
  try {
    const built = await ours(target, args, quietly);
    const result = built.failed ? built : await run(target, program, quietly);
    if (!result.failed) return { outcome: "pass" };

    if ((await execa(path.join(hostLlvm, "bin/clang"), args, quietly)).failed) {
      return { outcome: "the host's clang does not compile it" };
    }
    if ((await execa(program, quietly)).failed) return { outcome: "fails on the host too" };
    // A crash of the compiler is a fault, and a refusal is not.
    if (built.failed && !/PLEASE|error in backend/.test(built.stderr)) {
      if (isFull) console.log(name, /error: .*/.exec(built.stderr)?.[0]);
      return { outcome: "does not compile" };
    }
    return { fault: `${result.shortMessage}\n${result.stderr.slice(0, 500)}` };
  } finally {
    await rm(program, { force: true });
  }
}

test.each(irixTargets)("$recipe passes what the host's clang passes", async (target) => {
  const all = testNames().flatMap((name) => LEVELS.map((level) => [name, level]));
  const sample = new Set(chooser(`${SEED} ${target.abi}`).sample(all, 23));
  const cases = isFull ? all : [...sample, ...REGRESSIONS];
  const cwd = scratch();
  const { faults, outcomes } = await judgeAll("torture", target, cases, (each) =>
    judge(target, cwd, each),
  );
  expect(faults).toEqual([]);
  expect(outcomes.pass).toBeGreaterThan(0.8 * cases.length);
});
