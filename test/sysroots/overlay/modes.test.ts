import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { ifWide } from "../../support/wide.js";
import { repository } from "../../support/xtc.js";
import { complaints, includes, overlay, useImitations } from "./compile.js";
import { readHeaders, releases } from "./imitation.js";

const headersOf = useImitations();

const standards = ["c89", "gnu89", "c99", "c11", "gnu17", "c23"];
const features = [
  "-D_SGI_SOURCE",
  "-D_POSIX_SOURCE",
  "-D_POSIX_C_SOURCE=200809L",
  "-D_XOPEN_SOURCE",
  "-D_XOPEN_SOURCE=700",
];

function publicHeaders(release) {
  const own = Object.keys(readHeaders(headersOf(release)));
  // These two only wrap, and the open sysroot has nothing to wrap.
  const added = Object.keys(readHeaders(overlay)).filter((name) => !/socket|timespec/.test(name));
  return [...new Set([...own, ...added])]
    .filter((name) => !/^(core|internal|private|xtc)\//.test(name))
    .sort();
}

describe.each(["open", "early", ...ifWide("late")])("%s", (release) => {
  const compile = (args, options) => complaints([overlay, headersOf(release)], args, options);

  test("<sys/types.h> is enough to test the order of bytes", async () => {
    const input = "#include <sys/types.h>\n#if BYTE_ORDER == LITTLE_ENDIAN\n#error\n#endif\n";
    expect(await compile(["-xc", "-"], { input })).toBe("");
  });

  test.each(features)(
    "all headers compile together in every C standard with %s",
    async (feature) => {
      const headers = publicHeaders(release);
      for (const [index, standard] of standards.entries()) {
        const input = includes(index % 2 ? headers : headers.toReversed());
        const abi = ["-mabi=n32", "-mabi=64", "-mabi=32"][index % 3];
        const args = ["-xc", "-pedantic", `-std=${standard}`, abi, feature, "-"];
        expect(await compile(args, { input }), args.join(" ")).toBe("");
      }
    },
  );
});

describe.each(releases)("%s", (release) => {
  const compile = (args, options) => complaints([overlay, headersOf(release)], args, options);

  // The sysroot's headers include each other in circles, so the first one decides the order.
  test.each([
    ["-xc", "-D_SGI_SOURCE"],
    ["-xc++", "-D_SGI_SOURCE"],
    ["-xc", "-D_XOPEN_SOURCE=700"],
  ])(
    "each header that the overlay touches can come first, with %s %s",
    async (language, feature) => {
      const wrappers = readHeaders(overlay);
      const touched = publicHeaders(release).filter((name) => name in wrappers);
      const rest = includes(["sys/types.h", "string.h", "sys/time.h", "time.h", "wchar.h"]);
      const sources = Object.fromEntries(
        touched
          // In C++ these two are libc++'s <complex> and <cmath>, which the next test reads.
          .filter((name) => language === "-xc" || !/^(complex|math)\.h/.test(name))
          .map((name) => [name.replace("/", "-").replace(".h", ".c"), includes([name]) + rest]),
      );
      const cwd = scratch(sources);
      expect(await compile([language, feature, ...Object.keys(sources)], { cwd })).toBe("");
    },
  );

  test.each(["-D_POSIX_SOURCE", "-D_XOPEN_SOURCE=700"])(
    "libc++ compiles with %s",
    async (feature) => {
      const wrappers =
        "cassert cctype cerrno cfenv cinttypes climits clocale cmath csetjmp csignal";
      const more = "cstdio cstdlib cstring ctime cuchar cwchar cwctype locale mutex";
      const input = `${includes(`${wrappers} ${more}`.split(" "))}
      std::recursive_mutex mutex;
      auto use(std::timespec *time, wchar_t *text) {
        return std::timespec_get(time, TIME_UTC) + std::lldiv(std::atoi(""), 1).rem +
               std::isblank(std::snprintf(nullptr, 0, "%ls", text)) + std::isnan(std::round(1.f));
      }\n`;
      expect(await compile(["-xc++", "-std=c++17", feature, "-"], { input })).toBe("");
    },
  );

  // Built for n64, where SGI's 64-bit types may be long and so differ from long long.
  test("the compatibility library needs nothing that only the open sysroot has", async () => {
    const cwd = path.join(repository, "irix/compat");
    const sources = readdirSync(cwd, { recursive: true }).filter((name) => /\.c$/.test(name));
    const flags = ["-std=gnu17", "-mabi=64", "-fno-builtin", "-Iinclude", "-Imath"];
    expect(await compile([...flags, ...sources], { cwd })).toBe("");
  });

  test("so do the probes in C", async () => {
    const cwd = path.join(repository, "recipes/probes");
    const sources = readdirSync(cwd, { recursive: true }).filter((name) =>
      /^(c|compat|math|posix)\/.*\.c$/.test(name),
    );
    expect(await compile(["-w", "-pthread", ...sources], { cwd })).toBe("");
  });
});
