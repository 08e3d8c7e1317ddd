import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { UsageError, WorkError } from "../../base/errors.js";
import { checkOutput, replaceOutput } from "../../base/files/output.js";
import { refuseOutputOnInput } from "../../base/files/overlap.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { runInForeground } from "../../base/process/foreground.js";
import { loadRecipe, loadWithPasses } from "../../recipe/load.js";
import { selectWith, type SelectingOptions } from "../../recipe/selection.js";
import { requireBuilt } from "../../toolchain/built/require.js";
import { filesInFlags } from "../../toolchain/inputs/flags.js";
import { includedFiles } from "../../toolchain/inputs/headers.js";
import { refuseOutputOnRecipes } from "../../toolchain/inputs/recipe.js";
import { toolPath } from "../../toolchain/toolchain.js";
import { binaryBehind } from "../bitcode/analyse.js";
import { extract, outsideMembers } from "../bitcode/extract.js";
import { TOOLS_RECIPE } from "../bitcode/tools.js";
import { buildPlugin, passNamed } from "./plugin.js";

export interface PassOptions extends SelectingOptions {
  target?: string;
  output?: string;
  option?: string[];
}

const SOURCE = /\.(c|i|cc|cpp|cxx|ii)$/i;
const TEXT = /\.ll$/i;
const MODULE = /\.(ll|bc)$/i;

/** Runs one pass with opt. Without an output file, it returns the IR if the pass has changed it. */
export async function runPass(
  reference: string,
  file: string,
  flags: readonly string[],
  options: PassOptions,
  signal: AbortSignal,
): Promise<Buffer | undefined> {
  const pass = passNamed(reference);
  if (!existsSync(file)) throw new UsageError("no-such-file", `${file}: no such file`);
  if (flags.length > 0 && !SOURCE.test(file)) {
    throw new UsageError("bad-usage", `${file} is not compiled, so it takes no flags`);
  }
  const recipe = loadWithPasses(selectWith(options.target ?? TOOLS_RECIPE, options), [pass]);
  // To opt, "-" is stdout.
  const output = options.output === "-" ? undefined : options.output;
  const guard = (inputs: readonly string[]): void => {
    if (output !== undefined) refuseOutputOnInput("-o", output, inputs);
  };
  if (output !== undefined) {
    checkOutput("-o", output);
    guard([file, ...filesInFlags([...flags, ...(options.option ?? [])], ".")]);
    refuseOutputOnRecipes("-o", output, [recipe, loadRecipe(recipe.selection)]);
  }
  const { plugin, llvm } = await buildPlugin(recipe, pass, signal);
  const compiler = options.target
    ? toolPath(await requireBuilt(recipe.selection), "cc")
    : path.join(llvm, "bin/clang");
  const run = async (what: string, ...command: string[]): Promise<void> => {
    if ((await runInForeground(command, {}, signal)) !== 0)
      throw new WorkError("command-failed", `${file}: ${what}`);
  };

  return withTemporaryFolder(async (folder) => {
    const given = path.resolve(file);
    const input = MODULE.test(file) ? given : path.join(folder, "input.bc");
    if (SOURCE.test(file)) {
      const emit = ["-c", "-emit-llvm", "-fno-discard-value-names", "-o", input];
      const source = file.startsWith("-") ? given : file;
      if (output !== undefined && existsSync(output)) {
        guard(await includedFiles({ compiler, flags, source, cwd: ".", env: process.env, signal }));
      }
      await run("it does not compile", compiler, ...emit, ...flags, source);
    } else if (input !== given) {
      guard([binaryBehind(file), ...outsideMembers(await extract([file], input, signal))]);
    }

    const name = path.basename(pass);
    const opt = (what: string, to: string, ...args: string[]): Promise<void> => {
      const form = TEXT.test(to) ? ["-S"] : [];
      return run(what, path.join(llvm, "bin/opt"), input, ...form, "-o", to, ...args);
    };
    const own = (options.option ?? []).map((option) => `-${option.replace(/^-+/, "")}`);
    const apply = (to: string): Promise<void> =>
      opt(`${name} failed on it`, to, `-load-pass-plugin=${plugin}`, `-passes=${name}`, ...own);
    if (options.output !== undefined) {
      await (output === undefined ? apply(options.output) : replaceOutput(output, apply));
      return undefined;
    }
    const [before, after] = [path.join(folder, "before.ll"), path.join(folder, "after.ll")];
    await opt("it is not valid IR", before);
    await apply(after);
    const result = readFileSync(after);
    return result.equals(readFileSync(before)) ? undefined : result;
  });
}
