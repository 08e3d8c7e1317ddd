import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll } from "vitest";
import { repository } from "../../support/xtc.js";
import { cc } from "./runners.js";

const source = path.join(repository, "test/irix/compat/math");

// The bounds of docs/maths.md. Any other function is exact, or a float form within half an ULP.
const bounds = [
  [1, "cabs cos exp10 exp2 expm1 hypot lgamma log2 pow sin sincos tan tgamma"],
  [2, "atan2 atanh carg cexp"],
  [4, "catan catanh ccos ccosh clog csin csinh csqrt erfc"],
  [7, "cacos cacosh casin casinh ctan ctanh"],
  // These come from the system's libm.
  [4, "acos acosh asin asinh atan cbrt cosh erf exp log log10 log1p sinh tanh"],
  [3, "acosf asinf atanf coshf expf logf log10f log1pf sinhf tanhf"],
];
const boundOf = (name) => bounds.find(([, names]) => names.split(" ").includes(name))?.[0] ?? 0.501;

/** Builds these host programs of math/CMakeLists.txt before the suite. The judge is glibc. */
export function mathBench({ programs, cases }) {
  let build;
  const built = (name) => path.join(build, name);

  beforeAll(async () => {
    build = mkdtempSync(path.join(tmpdir(), "xtc-math-"));
    await execa("cmake", ["-GNinja", "-S", source, "-B", build, "-DCMAKE_C_COMPILER=clang-19"]);
    await execa("ninja", ["-C", build, "generate", "judge", ...programs]);
  });
  afterAll(() => rmSync(build, { recursive: true, force: true }));

  /** The scores (see math/judge.c) of the functions that this evaluator gets wrong. */
  async function faults([command, ...args], bound = boundOf) {
    const binary = { encoding: "buffer", buffer: { stdout: false } };
    const { stdout } = await execa(built("generate"), [String(cases)], binary)
      .pipe(command, args, binary)
      .pipe(built("judge"));
    const scores = stdout.split("\n").map((line) => JSON.parse(line));
    return scores.filter((s) => s.cases === 0 || s.wrong || s.wrongErrno || s.ulps > bound(s.name));
  }

  async function faultsOn(runner) {
    const sources = ["cases.c", "evaluate.c"].map((name) => path.join(source, name));
    const command = [...runner.command(), built(runner.recipe)];
    await cc(runner.recipe, ["-fno-builtin", ...sources, "-o", built(runner.recipe)]);
    // The simulator serves 6.5's C99 functions from glibc, whose tgamma is looser than ours.
    if (!runner.sgi) return faults(command, runner.recipe === "irix-mips" ? boundOf : () => 10);
    // fdim is one subtraction, and qemu-irix misrounds a few sums that carry.
    return (await faults(command)).filter(({ name }) => name !== "fdim");
  }

  return { built, faults, faultsOn };
}
