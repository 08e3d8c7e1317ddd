import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { isTaken } from "../../base/files/paths.js";
import { filesUnder } from "../../base/files/tree.js";
import { packageRoot } from "../../base/locations.js";
import { shellQuote } from "../../base/process/shell.js";
import { formatOf } from "../../formats/binary/conventions.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { impliedSelection } from "../../toolchain/built/implied.js";
import { requireBuilt } from "../../toolchain/built/require.js";
import { fillIn } from "../../toolchain/files/templates.js";
import { selectionWords } from "../../toolchain/toolchain.js";
import { clangdSettings } from "./clangd.js";

export type ProjectSystem = keyof typeof COMMANDS;

export interface NewOptions extends SelectingOptions {
  target?: string;
  system: ProjectSystem;
}

/** What builds and tests a project. `recipe` is quoted already. */
const COMMANDS = {
  cmake: (recipe: string) => [
    `cmake -B build --toolchain "$(xtc path ${recipe} --cmake)"`,
    "cmake --build build",
    "ctest --test-dir build",
  ],
  meson: (recipe: string) => [
    `meson setup build --cross-file "$(xtc path ${recipe} --meson)"`,
    "meson test -C build",
  ],
  make: (recipe: string) => [`xtc exec ${recipe} -- make all check`],
};

const NAME = /^[A-Za-z][\w-]{0,63}$/;

/** These are the names of the project's other files, of system libraries, and of Meson's own goals. */
const RESERVED =
  /^(main|src|tests?|test-words|c|m|pthread|gen|xtc|all|clean|install|uninstall|dist|distcheck|benchmark|reconfigure|phony|coverage.*|scan-build|meson-.*)$/i;

/** Writes a project into a new folder, and returns the commands that build and test it. */
export async function newProject(folder: string, options: NewOptions): Promise<string[]> {
  const name = path.basename(path.resolve(folder));
  if (!NAME.test(name) || RESERVED.test(name)) {
    const reason = NAME.test(name)
      ? "the build has its own use for it"
      : "a name starts with a letter, and has only letters, digits, - and _";
    throw new UsageError("bad-usage", `"${name}": ${reason}`, { hint: "Pick another name." });
  }
  if (isTaken(folder)) {
    throw new UsageError("in-the-way", `${folder} exists`, { hint: "Pick another name." });
  }
  const toolchain = await requireBuilt(impliedSelection(options.target, options));
  const prefix = name.replaceAll("-", "_");
  const exe = formatOf(toolchain).name === "pe" ? ".exe" : "";
  const values = { name, prefix, NAME: prefix.toUpperCase(), exe };

  const files = new Map([[".clangd", await clangdSettings(toolchain, path.resolve(folder))]]);
  for (const part of ["common", options.system]) {
    const templates = path.join(packageRoot, "toolchains/templates/project", part);
    for (const file of filesUnder(templates)) {
      // npm would take a template that is called .gitignore for its own.
      const place = fillIn(file.replace(/^dot-/, ".").replace(/\.in$/, ""), values);
      files.set(place, fillIn(readFileSync(path.join(templates, file), "utf8"), values));
    }
  }
  for (const [place, text] of files) {
    mkdirSync(path.dirname(path.join(folder, place)), { recursive: true });
    writeFileSync(path.join(folder, place), text, { flag: "wx" });
  }
  return [
    `cd ${shellQuote(folder)}`,
    ...COMMANDS[options.system](selectionWords(toolchain.selection)),
  ];
}
