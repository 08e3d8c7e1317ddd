// gnulib's tests of the functions of POSIX, from Debian's gnulib. They are compiled without
// gnulib's replacements, so each meets the system's own function.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll } from "vitest";
import { fromDebian } from "../../patches/yardsticks/support.js";
import { conformance } from "./conformance.js";
import * as causes from "./gnulib-causes.js";

let suite;
beforeAll(async () => {
  suite = await fromDebian(
    "gnulib",
    "apt-get download -qq gnulib\ndpkg-deb -x gnulib_*.deb all\nmv all/usr/share/gnulib .",
  );
});

/** Parts of gnulib that replace no function, by a word in the tests that use them. */
const HELPERS = {
  areadlink: "lib/areadlink lib/areadlink-with-size lib/careadlinkat lib/allocator",
  c_strcasecmp: "lib/c-strcasecmp",
  cannot_unlink_dir: "lib/unlinkdir",
  dup_cloexec: "lib/cloexec",
  file_name_concat: "lib/filenamecat-lgpl lib/basename-lgpl",
  gl_sockets_startup: "lib/sockets",
  locale_charset: "lib/localcharset",
  mgetgroups: "lib/mgetgroups",
  randomd: "tests/randomd",
  randomf: "tests/randomf",
  randoml: "tests/randoml",
};

function helpersOf(program) {
  const read = (file) => readFileSync(`${suite}/tests/${file}`, "latin1");
  const own = read(`${program}.c`);
  const text = [own, ...(own.match(/(?<=")test-[\w-]+\.h(?=")/g) ?? []).map(read)].join("");
  const files = Object.entries(HELPERS).flatMap(([word, names]) =>
    text.includes(word) ? names.split(" ") : [],
  );
  return files.map((name) => `${suite}/${name}.c`);
}

// The scripts start their program by a name on PATH, through $CHECKER.
const checker = (launcher) =>
  `program=$(command -v "$1"); shift; exec ${launcher.join(" ")} "$program" "$@"`;

/** The function that a test is of: test-strtod1 and test-printf-posix are of strtod and printf. */
const functionsOf = (name) => [name, name.replace(/(-posix|-c99)?\d*$/, "")];

conformance(
  {
    name: "gnulib",
    ...causes,
    tests: () =>
      readdirSync(`${suite}/tests`)
        .flatMap((file) => /^test-(.*)\.c$/.exec(file)?.[1] ?? [])
        .filter((name) =>
          functionsOf(name).some((each) => existsSync(`${suite}/doc/posix-functions/${each}.texi`)),
        )
        .sort(),
    describe(name, cwd) {
      const program = `test-${name}`;
      const headers = ["-I", path.join(import.meta.dirname, "gnulib"), "-iquote", `${suite}/lib`];
      return {
        flags: [
          "-fno-builtin",
          ...headers,
          `${suite}/tests/${program}.c`,
          ...helpersOf(program),
          "-o",
          program,
        ],
        run(launcher) {
          // Some tests have a script that gives them their arguments and input.
          const scripts = readdirSync(`${suite}/tests`).filter(
            (file) =>
              new RegExp(`^${program}\\d*\\.sh$`).test(file) &&
              (file === `${program}.sh` ||
                !existsSync(`${suite}/tests/${file.replace(/sh$/, "c")}`)),
          );
          if (scripts.length === 0) return { command: [...launcher, `./${program}`] };
          for (const file of [...scripts, "init.sh", "test-printf-posix.output"])
            cpSync(`${suite}/tests/${file}`, `${cwd}/${file}`);
          writeFileSync(`${cwd}/checker`, checker(launcher));
          const each =
            "ran=77; for script; do sh $script && ran=0 || { code=$?; [ $code = 77 ] || exit $code; }; done; exit $ran";
          const locales = {
            LOCALE_FR_UTF8: "C.UTF-8",
            LOCALE_FR: "none",
            LOCALE_JA: "none",
            LOCALE_ZH_CN: "none",
          };
          return {
            command: ["sh", "-c", each, "sh", ...scripts],
            env: { CHECKER: `sh ${cwd}/checker`, srcdir: ".", ...locales },
          };
        },
      };
    },
  },
  12,
);
