import { appendFileSync } from "node:fs";
import path from "node:path";
import { run, seconds, xtc } from "./measure.js";

// Each tool has a file that is xtc's own, and the slowest of those that it patches.
const FILES = {
  clang: ["clang/lib/Driver/ToolChains/IRIX.cpp", "clang/lib/Driver/Driver.cpp"],
  lld: ["lld/ELF/Irix/Mode.cpp", "lld/ELF/SyntheticSections.cpp"],
};

/** Measures the time from one more line in a work tree to a toolchain that has it. */
export async function editRows({ recipe, options, ofCold }) {
  const rows = [];
  for (const [series, files] of Object.entries(FILES)) {
    const opened = await run(xtc("patch", "edit", series, "--target", recipe), options);
    const tree = opened.stdout.trim();
    for (const [index, file] of files.entries()) {
      appendFileSync(path.join(tree, file), `int xtcEdit${index} = 1;\n`);
      const time = await seconds(xtc("build", recipe, "--quick"), options);
      rows.push([`a line in ${file}`, ...ofCold(time)]);
    }
    await seconds(xtc("patch", "drop", series, "--target", recipe, "--force"), options);
  }
  return rows;
}
