// npm run bench:startup -- [--release PREFIX]: the work of SGI's o32 rld before main, under qemu-irix.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { formatTable } from "../../dist/base/text.js";
import { addressOf, ask, run } from "./measure.js";
import { blocksRun, startLogged, TRIPLE, XTC_IRIX_ROOT } from "./sgi.js";

const PAGE = 4096;

/** Each says that it has started, and then waits, so that its memory can be looked at. */
const WAIT = 'char byte; write(1, "\\n", 1); return read(0, &byte, 1);';
const PROGRAMS = {
  "main.c": `#include <unistd.h>\nint main(void) { ${WAIT} }`,
  "main.cpp": `#include <iostream>\n#include <unistd.h>\nint main() { std::cout.width(1); ${WAIT} }`,
};

const { values: options } = parseArgs({ options: { release: { type: "string" } } });
const cwd = mkdtempSync(path.join(tmpdir(), "xtc-bench-"));

async function countUpTo(main) {
  const pages = new Set();
  let instructions = 0;
  for await (const [address, length] of blocksRun(cwd)) {
    if (address === main) return [instructions, pages.size];
    instructions += length;
    pages.add(Math.floor(address / PAGE));
  }
  throw new Error("the program did not reach main");
}

/** Of the mappings of files that are not the emulator's own. */
function pagesWritten(pid, folders) {
  const mappings = readFileSync(`/proc/${pid}/smaps`, "utf8").split(/^(?=\w+-\w+ )/m);
  const kilobytes = mappings
    .filter((mapping) => folders.some((folder) => mapping.split("\n")[0].includes(folder)))
    .map((mapping) => Number(/^Anonymous: +(\d+)/m.exec(mapping)[1]));
  return (kilobytes.reduce((sum, each) => sum + each, 0) * 1024) / PAGE;
}

async function measure(prefix, source) {
  const compiler = `${prefix}/bin/${TRIPLE}-${source.endsWith(".c") ? "cc" : "c++"}`;
  writeFileSync(`${cwd}/${source}`, PROGRAMS[source]);
  await run([compiler, "-O2", source, "-o", "program"], { cwd });
  const child = startLogged(prefix, cwd);
  await once(child.stdout, "readable");
  const written = pagesWritten(child.pid, [cwd, `/${TRIPLE}/lib/`, XTC_IRIX_ROOT]);
  child.stdin.end();
  await once(child, "exit");
  const main = await addressOf("main", `${cwd}/program`, `${prefix}/bin/${TRIPLE}-nm`);
  return [...(await countUpTo(main)), written];
}

try {
  const toolchains = { this: await ask("build", "irix-mips"), ...options };
  const rows = [["TOOLCHAIN", "PROGRAM", "INSTRUCTIONS", "PAGES RUN", "PAGES WRITTEN"]];
  for (const [name, prefix] of Object.entries(toolchains)) {
    for (const source of Object.keys(PROGRAMS)) {
      rows.push([name, source, ...(await measure(prefix, source)).map(String)]);
    }
  }
  console.log(formatTable(rows));
} finally {
  rmSync(cwd, { recursive: true });
}
