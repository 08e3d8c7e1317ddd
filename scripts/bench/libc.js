// npm run bench:libc: the instructions of the compatibility library's functions, against those of
// SGI's o32 libc under qemu-irix.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { formatTable } from "../../dist/base/text.js";
import { addressOf, ask, run } from "./measure.js";
import { blocksRun, startLogged, TRIPLE } from "./sgi.js";

const CALLS = [
  'sprintf(text, "a line of plain text")',
  'sprintf(text, "%d", 1234567)',
  'sprintf(text, "%hd", 5)',
  'sprintf(text, "%s", "a string that has forty characters in it")',
  'sprintf(text, "%s: %5d %08x", "name", 42, 0xbeef)',
  'sprintf(text, "%+d %#o %.5u", 42, 8, 7)',
  'sprintf(text, "%lld", 1234567890123456LL)',
  'sprintf(text, "%c%5c%%", 65, 66)',
  'sprintf(text, "%-*.*s|%p", 12, 3, "name", text)',
  'sprintf(text, "%2$s %1$d", 42, "name")',
  'sprintf(text, "%.2f", 1234.5678)',
  'sprintf(text, "%10.3f", -2.5)',
  'sprintf(text, "%.1f", 0.0)',
  'sprintf(text, "%#Lg", 2.5L)',
  'sprintf(text, "%e", 1.5e18)',
  'sprintf(text, "%e", 2.5e-10)',
  'sprintf(text, "%+E", 6.02214076e23)',
  'sprintf(text, "%g", 0.000123456)',
  'sprintf(text, "%g", 6.62607015e-34)',
  'sprintf(text, "%.17g", 1.2345678901234567e300)',
  'sprintf(text, "%.17g", 0.1)',
  'sprintf(text, "%f", 1e50)',
  'sprintf(text, "%f", 1e80)',
  'fprintf(sink, "%s: %5d\\n", "name", 42)',
  'strtod("1234.5678", 0)',
  'strtod("6.02214076e23", 0)',
  'strtod("6.62607015e-34", 0)',
  'strtod("1.2345678901234567e300", 0)',
  'strtod("0.10000000000000001", 0)',
  "free(malloc(100))",
];

/** Each call is made once before it is counted, so that none pays for a first use. */
const SOURCE = `#include <stdio.h>
  #include <stdlib.h>
  __attribute__((noinline)) void mark(void) { __asm__ volatile(""); }
  int main(void) {
    char text[99];
    FILE *sink = fopen("/dev/null", "w");
    ${CALLS.map((call) => `${call}; mark(); ${call}; mark();`).join("\n")}
  }`;

const prefix = await ask("build", "irix-mips");
const cwd = mkdtempSync(path.join(tmpdir(), "xtc-bench-"));

async function countCalls(...flags) {
  await run(
    [`${prefix}/bin/${TRIPLE}-cc`, "-O2", "-fno-builtin", "main.c", ...flags, "-o", "program"],
    { cwd },
  );
  const child = startLogged(prefix, cwd);
  child.stdin.end();
  await once(child, "exit");
  const mark = await addressOf("mark", `${cwd}/program`, `${prefix}/bin/${TRIPLE}-nm`);
  const counts = [0];
  for await (const [address, length] of blocksRun(cwd)) {
    if (address === mark) counts.push(0);
    else counts[counts.length - 1] += length;
  }
  return counts.filter((_, at) => at % 2 === 1);
}

try {
  writeFileSync(`${cwd}/main.c`, SOURCE);
  // Named first, libc wins over the functions that replace its own.
  const [ours, sgi] = [
    await countCalls(),
    await countCalls("-nodefaultlibs", "-lc", "-lxtcfix", "-lxtcfill"),
  ];
  const rows = CALLS.map((call, at) => [
    call,
    `${ours[at]}`,
    `${sgi[at]}`,
    (ours[at] / sgi[at]).toFixed(2),
  ]);
  console.log(formatTable([["CALL", "OURS", "SGI'S", "RATIO"], ...rows]));
} finally {
  rmSync(cwd, { recursive: true });
}
