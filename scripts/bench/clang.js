// npm run bench:clang: what the native compiler needs of a machine, counted on the simulator.
import { lstatSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { filesUnder } from "../../dist/base/files/tree.js";
import { formatTable } from "../../dist/base/text.js";
import { selectRecipe } from "../../dist/recipe/selection.js";
import { buildSimulator } from "../../dist/toolchain/built/build.js";
import { addressOf, ask, run } from "./measure.js";

const RECIPE = "irix-mips64";
const PAGE = 4096;
const SOURCES = {
  // This shows the simulator's own part.
  "empty.c": "int main(void) {}\n",
  "hello.c": '#include <stdio.h>\nint main(void) { puts("hello"); }\n',
  "hello.cpp": '#include <iostream>\nint main() { std::cout << "hello\\n"; }\n',
};
const COMMANDS = ["clang -O2 -c hello.c", "clang++ -O2 -c hello.cpp", "clang++ hello.o"];

const tree = await ask("port", "clang", "--target", RECIPE);
const tools = `${await ask("path", RECIPE)}/bin/mips64-sgi-irix6.5`;
const simulator = await buildSimulator(selectRecipe(RECIPE), {
  signal: new AbortController().signal,
});
const cwd = mkdtempSync(path.join(tmpdir(), "xtc-bench-"));
const millions = (count) => (count / 1e6).toFixed(1);

/** A command that links has a row for the linker, and then one for the driver. */
async function rowsOf(command, folder) {
  const [name, ...args] = command.split(" ");
  const file = path.join(folder, name);
  const main = await addressOf("main", file, `${tools}-nm`, "-D");
  const env = { QEMU_PLUGIN: `./pages.so,main=${main.toString(16)}` };
  const lines = (await run([`${simulator}/bin/irix-sim`, file, ...args], { cwd, env })).lines();
  return lines.map((line, at) => {
    const [start, all, touched, written] = line.split(" ");
    const title = at < lines.length - 1 ? `ld.lld for ${command}` : command;
    return [title, ...[start, all, touched * PAGE, written * PAGE].map(millions)];
  });
}

try {
  for (const [name, text] of Object.entries(SOURCES)) writeFileSync(`${cwd}/${name}`, text);
  const source = path.join(import.meta.dirname, "pages.c");
  await run(["cc", "-O2", "-shared", "-fPIC", source, "-o", "pages.so"], { cwd });
  await run([`${tools}-cc`, "-rdynamic", "empty.c", "-o", "empty"], { cwd });
  const rows = [["COMMAND", "MILLIONS UP TO MAIN", "IN ALL", "MB TOUCHED", "MB WRITTEN"]];
  rows.push(...(await rowsOf("empty", cwd)));
  for (const command of COMMANDS) rows.push(...(await rowsOf(command, `${tree}/bin`)));
  const bytes = filesUnder(tree).reduce((sum, name) => sum + lstatSync(`${tree}/${name}`).size, 0);
  console.log(`${formatTable(rows)}\n\nThe tree has ${millions(bytes)} MB.`);
} finally {
  rmSync(cwd, { recursive: true });
}
