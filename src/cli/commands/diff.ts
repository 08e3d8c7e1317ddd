import type { Command } from "commander";
import { printJson } from "../print/json.js";
import { jsonOption } from "./options.js";

export function register(program: Command): void {
  program
    .command("diff")
    .description("say which inputs and files differ between two toolchains; exit 1 if any do")
    .argument("<A>", "a toolchain's folder, a package, or a recipe that is built")
    .argument("<B>", "another")
    .addOption(jsonOption())
    .action(diff);
}

async function diff(a: string, b: string, options: { json?: boolean }): Promise<void> {
  const { snapshotOfToolchain } = await import("../../features/diff/contents.js");
  const { describeDifference, differences } = await import("../../features/diff/compare.js");
  const [first, second] = [await snapshotOfToolchain(a), await snapshotOfToolchain(b)];
  const inputs = first.inputs && second.inputs ? differences(first.inputs, second.inputs) : null;
  const files = differences(first.files, second.files);
  process.exitCode = (inputs?.length ?? 0) + files.length > 0 ? 1 : 0;
  if (options.json) return printJson({ inputs, files });

  for (const [title, list] of Object.entries({ Inputs: inputs, Files: files })) {
    if (!list) console.log(`${title}: unknown, as ${first.inputs ? b : a} has no manifest`);
    else console.log(`${title}: ${list.length > 0 ? `${list.length} differ` : "the same"}`);
    for (const each of list ?? []) console.log(`  ${describeDifference(each)}`);
  }
}
