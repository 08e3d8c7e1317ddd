import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";

// Our own imitation of what a late IRIX <math.h> is reported to do.
const lateMathHeader = `
#ifdef __cplusplus
extern "C" {
#endif
extern double __huge_val;
#define HUGE_VAL __huge_val
#define FP_NAN 7
struct pair { double a, b; };
double cabs(struct pair), sqrt(double), round(double);
float cabsf(struct pair);
int isnan(double);
#define isnan(x) __generic(x,,, _isnan, _isnanf, _isnanl,,,)(x)
#define signbit(x) __generic(x,,, _signbit, _signbitf, _signbitl,,,)(x)
#define isless(x, y) __generic(x, y,, _isless, _islessf, _islessl,,,)(x, y)
#ifdef __cplusplus
}
#endif
`;

const c99 = `
#include <fenv.h>
#include <tgmath.h>
static const double_t constants[] = {HUGE_VAL, HUGE_VALF, INFINITY, NAN, math_errhandling};
extern char picks_float[sizeof round(1.0f) == sizeof(float_t) ? 1 : -1];
int use(double complex z) {
  return isnan(constants[0]) + signbit(cabs(z)) + isless(fabs(z), 1) + (fpclassify(1.f) == FP_NAN) +
         fetestexcept(FE_INVALID);
}
`;

const cxx = `
#include <cfenv>
#include <cmath>
#include <complex>
#include <math.h>
static_assert(std::is_same_v<decltype(std::isnan(1.0)), bool> && HUGE_VAL > 0);
static_assert(std::is_same_v<decltype(round(1.0f)), std::float_t>);
bool use(std::complex<long double> z) {
  return std::isless(std::abs(z), std::tgamma(3)) && signbit(z.real()) && std::fegetround();
}
`;

describe.each(["irix-mips", "irix-mips64"])("%s", (recipe) => {
  const tool = (name: string) => builtToolchain(recipe).tool(name);

  async function complaints(language: string, input: string, flags: string[]) {
    const strict = ["-fsyntax-only", "-Wall", "-Wextra", "-pedantic"];
    const args = [...strict, ...flags, "-x", language, "-"];
    const result = await execa(tool(language === "c" ? "cc" : "c++"), args, {
      input,
      reject: false,
    });
    return result.failed ? result.message : result.stderr;
  }

  test.each([["-std=c99"], ["-std=gnu2x"], ["-std=c11", "-D_POSIX_C_SOURCE=200809L"]])(
    "C99 maths is declared under %s",
    async (...flags) => expect(await complaints("c", c99, flags)).toBe(""),
  );

  test("libc++'s maths headers work", async () => {
    expect(await complaints("c++", cxx, [])).toBe("");
  });

  test("MIPSpro's macros and struct-taking cabs are undone", async () => {
    const sysroot = scratch({ "usr/include/math.h": lateMathHeader });
    expect(await complaints("c", c99, [`--sysroot=${sysroot}`])).toBe("");
  });

  test("C89 programs keep C99's names for themselves", async () => {
    const source = "#include <math.h>\nint round, nan, log2, float_t;\n";
    expect(await complaints("c", source, ["-std=c89", "-fno-builtin"])).toBe("");
  });

  test("libm supplies only what it gets right, even when named first", async () => {
    const folder = scratch({
      "main.c": `#include <complex.h>
        #include <math.h>
        int main(int n, char **v) { return expl(n) + pow(n, n) + cabs(n) + fma(n, n, n) + log2(n); }`,
    });
    await execa(tool("cc"), ["-fno-builtin", "-lm", "main.c", "-o", "main"], { cwd: folder });
    const { stdout } = await execa(tool("nm"), ["-Duj", path.join(folder, "main")]);
    const imported = (name: string) => stdout.split("\n").includes(name);
    expect(["exp", "expl", "pow", "cabs", "fma", "log2"].filter(imported)).toEqual(
      recipe === "irix-mips" ? ["exp"] : ["expl", "log2"],
    );
  });
});
