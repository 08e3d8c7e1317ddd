import type { Command } from "commander";
import { formatBytes } from "../../base/text.js";
import type { CleanOptions } from "../../engine/store/clean.js";
import { printJson } from "../print/json.js";
import { jsonOption } from "./options.js";

export function register(program: Command): void {
  program
    .command("clean")
    .description("remove unfinished work, and outputs that no built toolchain rests on")
    .option("--all", "remove toolchains and downloads too; sysroots and work trees stay")
    .option("--dry-run", "list what would go")
    .addOption(jsonOption())
    .action(async (options: CleanOptions & { json?: boolean }) => {
      const { clean } = await import("../../features/clean/clean.js");
      const removed = await clean(options);
      const bytes = removed.reduce((sum, removal) => sum + removal.bytes, 0);
      if (options.json) return printJson({ removed, bytes });
      if (options.dryRun) for (const { path } of removed) console.log(path);
      console.log(`${options.dryRun ? "Would free" : "Freed"} ${formatBytes(bytes)}.`);
    });
}
