// SGI's long double beside the same format on PowerPC, with GCC 12 and glibc under qemu.
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { builtSimulator } from "../../support/toolchains.js";
import { irixTargets, isFull, ours, SEED } from "./support.js";

const flags = ["-O1", "-w", "-fno-builtin", path.join(import.meta.dirname, "long-double/main.c")];
const args = [`${SEED}`, isFull ? "5000" : "40"];
const output = { lines: true, maxBuffer: Infinity };

// In units of the last of 106 bits, for the errors of both sides together. The rest is exact.
const bounds = [
  [/^x [-+*/] y$/, 10],
  [/^(tgammal|exp10l)/, 64],
  [/^(sinl|exp|log|sqrtl|a|cbrtl|fdiml|fmal|__builtin_powil|creall|cimagl|cabsl)/, 32],
];

/** A finite double, as a multiple of 2^-1074. */
function scaled(bits) {
  const exponent = (bits >> 52n) & 0x7ffn;
  const fraction = bits & (2n ** 52n - 1n);
  const size = exponent ? (fraction + 2n ** 52n) << (exponent - 1n) : fraction;
  return bits >> 63n ? -size : size;
}

function distance(theirs, own) {
  const [[hi, lo], [ownHi, ownLo]] = [theirs, own].map((text) =>
    text.split(" ").map((part) => BigInt(`0x${part}`)),
  );
  const size = (bits) => bits & (2n ** 63n - 1n);
  const INFINITY = 0x7ffn << 52n;
  if (size(hi) > INFINITY) return size(ownHi) > INFINITY ? 0 : Infinity;
  if (size(hi) === INFINITY || size(hi) === 0n) return hi === ownHi ? 0 : Infinity;
  const difference = scaled(hi) + scaled(lo) - scaled(ownHi) - scaled(ownLo);
  const unit = 2n ** BigInt(Math.max(0, scaled(size(hi)).toString(2).length - 106));
  return Math.abs(Number((difference * 16n) / unit)) / 16;
}

function compare(expected, actual) {
  expect(actual).toHaveLength(expected.length);
  const worst = new Map();
  for (const [index, line] of expected.entries()) {
    const [[, name, kind, theirs], [, , , own]] = [line, actual[index]].map((each) =>
      /^(.*?) ([~=]) (.*) for /.exec(each),
    );
    const error = kind === "~" ? distance(theirs, own) : theirs === own ? 0 : Infinity;
    if (error > (worst.get(name)?.error ?? 0)) worst.set(name, { name, error, line, own });
  }
  if (isFull)
    console.log([...worst.values()].map(({ name, error }) => `${name}: ${error}`).join("; "));
  const boundOf = (name) => bounds.find(([pattern]) => pattern.test(name))?.[1] ?? 0;
  return [...worst.values()].filter(({ name, error }) => error > boundOf(name));
}

const variants = irixTargets
  .filter(({ abi }) => abi !== "o32")
  .flatMap((target) => [
    { ...target, whose: "IRIX's functions", libraries: [] },
    { ...target, whose: "the functions that we have for early releases", libraries: ["-lxtcfill"] },
  ]);

test.each(variants)(
  "$recipe agrees with PowerPC, with $whose",
  async ({ libraries, ...target }) => {
    const cwd = scratch();
    await execa("powerpc64-linux-gnu-gcc-12", [...flags, "-static", "-lm", "-o", "theirs"], {
      cwd,
    });
    await ours(target, [...libraries, ...flags, "-o", "own"], { cwd });
    const theirs = await execa("qemu-ppc64", ["-cpu", "power9", "theirs", ...args], {
      cwd,
      ...output,
    });
    const own = await execa(builtSimulator(target.recipe), ["own", ...args], { cwd, ...output });
    expect(compare(theirs.stdout, own.stdout)).toEqual([]);
  },
);
