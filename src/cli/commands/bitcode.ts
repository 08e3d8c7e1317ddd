import type { Command } from "commander";
import type { CaptureOptions } from "../../features/bitcode/capture.js";
import type { QueryOptions } from "../../features/bitcode/query.js";
import { printJson } from "../print/json.js";
import {
  collect,
  fromSourceOption,
  jsonOption,
  lineTablesOption,
  setOption,
  sysrootOption,
} from "./options.js";

const FILES = "objects, archives, libraries, programs or bitcode";

const QUESTIONS = `
Questions:
  callers F      the calls that reach F
  callees F      the calls that F makes
  reach FROM TO  a path of calls; exit 1 if there is none
  reaching F     every function that can get to F
  functions      each function, with its file, line and size
  indirect       each call through a pointer, with its candidates
  missing        the functions and data that --target lacks, with the path from main; exit 1 if any
With --dot and no question, the whole call graph.`;

export function register(program: Command, signal: AbortSignal): void {
  const bitcode = program
    .command("bitcode")
    .description("get whole-program LLVM IR from any build, and ask it questions");

  bitcode
    .command("capture")
    .description("run a build, so that each object that it makes holds its bitcode")
    .usage("[options] -- <COMMAND...>")
    .argument("<COMMAND...>", "the command and its arguments")
    .passThroughOptions()
    .addOption(lineTablesOption())
    .option("--add-flag <FLAG>", "for clang, where it repeats gcc's compile; repeatable", collect)
    .option("--drop-flag <PATTERN>", "leave gcc's matching flags out of that; repeatable", collect)
    .action(async (command: string[], options: CaptureOptions) => {
      const { capture } = await import("../../features/bitcode/capture.js");
      process.exitCode = await capture(command, options, signal);
    });

  bitcode
    .command("extract")
    .description("merge the bitcode that files hold into one module")
    .argument("<FILE...>", FILES)
    .requiredOption("-o, --output <OUT>", "bitcode; IR for .ll; an archive of the modules for .a")
    .addOption(jsonOption())
    .action(async (files: string[], options: { output: string; json?: boolean }) => {
      const { extract } = await import("../../features/bitcode/extract.js");
      const { BITCODE_REPORT_VERSION: version } =
        await import("../../features/bitcode/inventory.js");
      const inventory = await extract(files, options.output, signal);
      if (options.json) printJson({ version, output: options.output, ...inventory });
    });

  bitcode
    .command("info")
    .description("list the modules that files hold, and the code that has none")
    .argument("<FILE...>", FILES)
    .addOption(jsonOption())
    .action(async (files: string[], options: { json?: boolean }) => {
      const { analyse } = await import("../../features/bitcode/analyse.js");
      const { formatCoverage } = await import("../print/coverage.js");
      const { BITCODE_REPORT_VERSION: version } =
        await import("../../features/bitcode/inventory.js");
      const { inventory } = await analyse(["info"], files, signal);
      if (options.json) printJson({ version, ...inventory });
      else console.log(formatCoverage(inventory));
    });

  bitcode
    .command("query")
    .description("say what calls what, with file and line")
    .usage("[options] <FILE...> <QUESTION>")
    .argument("<WORD...>", `${FILES}, and a question`)
    .option("--target <RECIPE>", "for missing: the toolchain (default: $XTC_TARGET)")
    .addOption(setOption())
    .addOption(sysrootOption())
    .addOption(fromSourceOption())
    .option("--dot", "draw the answer for Graphviz")
    .addOption(jsonOption().conflicts("dot"))
    .addHelpText("after", QUESTIONS)
    .action(async (words: string[], options: QueryOptions & { json?: boolean }) => {
      const { query } = await import("../../features/bitcode/query.js");
      const { dotOf, textOf } = await import("../../features/bitcode/answer.js");
      const { BITCODE_REPORT_VERSION: version } =
        await import("../../features/bitcode/inventory.js");
      const answer = await query(words, options, signal);
      if (options.json) printJson({ version, ...answer.json(), doubts: answer.doubts });
      else if (options.dot) console.log(dotOf(answer));
      else console.log(textOf(answer).join("\n"));
      process.exitCode = answer.isNegative ? 1 : 0;
    });
}
