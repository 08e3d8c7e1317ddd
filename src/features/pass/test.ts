import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { UsageError, WorkError } from "../../base/errors.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { filesUnder } from "../../base/files/tree.js";
import { shellQuote } from "../../base/process/shell.js";
import { loadWithPasses } from "../../recipe/load.js";
import { selectRecipe } from "../../recipe/selection.js";
import { TOOLS_RECIPE } from "../bitcode/tools.js";
import { buildPlugin, passNamed } from "./plugin.js";

export interface PassTestResult {
  file: string;
  ok: boolean;
  output: string;
}

/** Runs the RUN lines of each file in a pass's `tests` folder, as LLVM's lit would. */
export async function testPass(reference: string, signal: AbortSignal): Promise<PassTestResult[]> {
  const pass = passNamed(reference);
  const folder = path.join(pass, "tests");
  const tests = (existsSync(folder) ? filesUnder(folder) : [])
    .map((name) => path.join(folder, name))
    .map((file) => ({ file, script: scriptOf(readFileSync(file, "utf8")) }))
    .filter(({ script }) => script !== "");
  if (tests.length === 0) {
    throw new UsageError("nothing-ran", `${folder} has no file with a RUN line`, {
      hint: "`xtc pass new` writes an example.",
    });
  }
  const { plugin, llvm } = await buildPlugin(
    loadWithPasses(selectRecipe(TOOLS_RECIPE), [pass]),
    pass,
    signal,
  );
  // conda-forge keeps it apart from the other tools.
  const tools = [path.join(llvm, "bin"), path.join(llvm, "libexec/llvm")];
  if (!tools.some((each) => existsSync(path.join(each, "FileCheck")))) {
    throw new WorkError("missing-tool", `${llvm} has no FileCheck`, {
      hint: "Install Debian's llvm-19-tools.",
    });
  }
  const results: PassTestResult[] = [];
  for (const { file, script } of tests) {
    const { failed, all } = await withTemporaryFolder((cwd) => {
      const values: Record<string, string> = {
        "%opt": `opt -load-pass-plugin=${shellQuote(plugin)} -passes=${shellQuote(path.basename(pass))}`,
        "%plugin": shellQuote(plugin),
        "%s": shellQuote(path.resolve(file)),
        "%t": shellQuote(path.join(cwd, "temporary")),
        "%%": "%",
      };
      const text = script.replace(/%(opt|plugin|[st%])/g, (word) => values[word] ?? word);
      const env = { PATH: [...tools, process.env.PATH].join(path.delimiter) };
      const options = {
        cwd,
        env,
        all: true,
        reject: false,
        stdin: "ignore",
        cancelSignal: signal,
      } as const;
      return execa("bash", ["-eo", "pipefail", "-c", text], options);
    });
    signal.throwIfAborted();
    results.push({ file: path.relative(".", file), ok: !failed, output: all });
  }
  return results;
}

function scriptOf(text: string): string {
  return [...text.matchAll(/\bRUN:(.*)/g)].map(([, line = ""]) => line.trim()).join("\n");
}
