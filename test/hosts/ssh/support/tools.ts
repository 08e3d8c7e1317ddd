import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

// For each tool, the options that IRIX's has, as patterns of the shell.
const options = {
  cat: [],
  chmod: ["-R"],
  cksum: [],
  cp: ["-f", "-p", "-r"],
  df: ["-k"],
  env: [],
  expr: [],
  find: [
    "-name",
    "-type",
    "-print",
    "-prune",
    "-o",
    "-a",
    "-exec",
    "-follow",
    "-depth",
    "-perm",
    "-newer",
    "-[0-7]*",
  ],
  grep: ["-[cilnsv]"],
  kill: ["-[0-9]*"],
  ln: ["-s", "-f"],
  ls: ["-[1aAdilLsR]", "-[1aAdilLsR][1aAdilLsR]", "-[1aAdilLsR][1aAdilLsR][1aAdilLsR]"],
  mkdir: ["-p", "-m"],
  mv: ["-f"],
  ps: ["-ef"],
  pwd: [],
  rm: ["-f", "-r", "-rf"],
  sed: ["-n", "-e"],
  sleep: [],
  tail: ["-[0-9]*"],
  tar: [],
  test: ["-?"],
  uname: ["-[amnrs]"],
  wc: ["-[clw]"],
};

/** Fills a folder with the only tools that a remote script may use. `extra` adds or replaces. */
export function writeTools(folder, extra = {}) {
  mkdirSync(folder, { recursive: true });
  const wrappers = Object.entries(options).map(([name, allowed]) => [name, wrapper(name, allowed)]);
  for (const [name, script] of Object.entries({ ...Object.fromEntries(wrappers), ...extra })) {
    writeFileSync(path.join(folder, name), script, { mode: 0o755 });
  }
}

/** The `uname` and `hinv` of an SGI machine. */
export function irixTools({ system = "IRIX64", release = "6.5 6.5.22m", cpu = "R10000" } = {}) {
  return {
    uname: `#!/bin/sh\ncase $1 in -s) echo ${system} ;; -R) echo ${release} ;; *) exit 2 ;; esac\n`,
    hinv: `#!/bin/sh\necho "1 195 MHZ IP30 Processor"\necho "CPU: MIPS ${cpu} Processor Chip Revision: 2.7"\n`,
  };
}

function wrapper(name, allowed) {
  const real = [`/usr/bin/${name}`, `/bin/${name}`].find((file) => existsSync(file));
  const refuse = `{ echo "${name}: illegal option $word" >&2; exit 2; }`;
  // The options of env end at its first setting, and the rest is another program's command line.
  const words = name === "env" ? 'word in "$1";' : "word";
  const check = `for ${words} do case $word in ${["-", ...allowed].join("|")}) ;; -*) ${refuse} ;; esac; done`;
  const tar = `word=$1; case $1 in *[!cxtvfhop]*) ${refuse} ;; esac; export TAR_OPTIONS=--format=ustar`;
  return `#!/bin/sh\n${check}\n${name === "tar" ? tar : ""}\nexec ${real} "$@"\n`;
}
