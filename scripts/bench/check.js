// npm run bench:check: `xtc check` against `llvm-readelf --all`, on libraries of many symbols.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { formatTable } from "../../dist/base/text.js";
import { machine, medians, profile, run, xtc } from "./measure.js";

const prefix = (await run(xtc("build", "irix-mips64"), { quiet: false })).stdout.trim();
const tool = (name) => path.join(prefix, "bin", `mips64-sgi-irix6.5-${name}`);
const cwd = mkdtempSync(path.join(tmpdir(), "xtc-bench-"));

/** Half of the symbols are functions, and half are relocated pointers to them. */
async function library(symbols) {
  const pair = (_, index) => `.text
.globl function_${index}
.type function_${index}, @function
function_${index}: mult $4, $5; mflo $2; jr $ra
.data
.globl pointer_${index}
pointer_${index}: .word function_${index}
`;
  const text = Array.from({ length: symbols / 2 }, pair).join("");
  writeFileSync(path.join(cwd, "many.s"), text);
  await run([tool("cc"), "-shared", "many.s", "-o", "many.so"], { cwd });
}

try {
  const rows = [["symbols", "xtc check", "llvm-readelf", "ratio", "check's memory"]];
  for (const symbols of [100_000, 300_000, 1_000_000]) {
    await library(symbols);
    const commands = [xtc("check", "many.so"), [tool("readelf"), "--all", "many.so"]];
    const [check, readelf] = await medians(commands, 5, { cwd });
    const { megabytes } = await profile(commands[0], { cwd });
    const times = [check, readelf].map((time) => `${time.toFixed(2)} s`);
    rows.push([`${symbols}`, ...times, (check / readelf).toFixed(2), `${megabytes.toFixed(0)} MB`]);
  }
  console.log(`${machine}\n${formatTable(rows)}`);
} finally {
  rmSync(cwd, { recursive: true });
}
