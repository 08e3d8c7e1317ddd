// npm run bench:bitcode: what capture adds to a build of Lua, and a query on SQLite against opt.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { formatTable } from "../../dist/base/text.js";
import { findTool } from "../../dist/features/bitcode/tools.js";
import { machine, medians, run, xtc } from "./measure.js";
import { copyPortSource } from "./port-source.js";

const { llvm } = await findTool("trace", new AbortController().signal);
const cwd = mkdtempSync(path.join(tmpdir(), "xtc-bench-"));
const options = { cwd, env: { PATH: `${llvm}/bin:${process.env.PATH}`, NODE_EXTRA_CA_CERTS: "" } };

const captured = (command, ...flags) => xtc("bitcode", "capture", ...flags, "--", ...command);

/** The first command is the measure of the others. */
async function compare(commands, rounds) {
  const times = await medians(Object.values(commands), rounds, options);
  const row = (name, at) => [name, `${times[at].toFixed(2)} s`, (times[at] / times[0]).toFixed(2)];
  console.log(`\n${formatTable(Object.keys(commands).map(row))}`);
}

async function capture() {
  await copyPortSource("lua", `${cwd}/lua`);
  const make = (cc) => ["make", "-C", "lua/src", "-B", "-j2", "all", `CC=${cc}`];
  const twice = `sh -c 'clang "$$@" && case " $$* " in *" -c "*) clang "$$@" -emit-llvm -o /dev/null;; esac' -`;
  const commands = {
    "Lua, make -j2, with clang": make("clang"),
    "under capture": captured(make("clang")),
    "under capture --no-line-tables": captured(make("clang"), "--no-line-tables"),
    "compiling twice": make(twice),
  };
  await compare(commands, 5);
}

async function query() {
  await copyPortSource("sqlite", `${cwd}/sqlite`);
  await run(["sh", "-c", "sqlite/configure --disable-tcl && make sqlite3.c shell.c"], options);
  // The bitcode is from before optimisation, so that is skipped.
  const flags = ["-O2", "-Xclang", "-disable-llvm-passes"];
  await run(captured(["clang", ...flags, "shell.c", "sqlite3.c", "-lm", "-o", "shell"]), options);
  await run(xtc("bitcode", "extract", "shell", "-o", "shell.bc"), options);
  const ask = (...words) => xtc("bitcode", "query", "shell.bc", ...words);
  const commands = {
    "SQLite's module, opt -passes=verify": ["opt", "-passes=verify", "-disable-output", "shell.bc"],
    "callers sqlite3_malloc": ask("callers", "sqlite3_malloc"),
    "reach main fsync": ask("reach", "main", "fsync"),
    indirect: ask("indirect"),
    // It lacks mremap, and so the status is 1.
    "missing --target irix-mips64": [
      ...["sh", "-c", '"$@" | grep "^irix-mips64 lacks"', "-"],
      ...ask("missing", "--target", "irix-mips64"),
    ],
    "callers, from the program itself": xtc(
      "bitcode",
      "query",
      "shell",
      "callers",
      "sqlite3_malloc",
    ),
  };
  await compare(commands, 9);
}

try {
  await run(xtc("build", "irix-mips64"), options);
  console.log(machine);
  const wanted = process.argv.slice(2);
  for (const part of [capture, query]) {
    if (wanted.length === 0 || wanted.includes(part.name)) await part();
  }
} finally {
  rmSync(cwd, { recursive: true });
}
