import type { Command } from "commander";
import { printJson } from "../print/json.js";
import { jsonOption } from "./options.js";

const JSON_VERSION = 1;

export function register(program: Command, signal: AbortSignal): void {
  program
    .command("store")
    .description("look after what xtc has built")
    .command("check")
    .description("compare every stored file with its digest; exit 1 if any is damaged")
    .addOption(jsonOption())
    .action(async (options: { json?: boolean }) => {
      const { checkStore } = await import("../../features/store/check.js");
      const { describeDamage } = await import("../../engine/store/inventory.js");
      const { files, damaged } = await checkStore(signal);
      const ok = damaged.length === 0;
      process.exitCode = ok ? 0 : 1;
      if (options.json) return printJson({ version: JSON_VERSION, ok, files, damaged });
      for (const { path, damage } of damaged) console.log(`${path}: ${describeDamage(damage)}`);
      if (ok) return console.log(`All ${files} files have their digests.`);
      console.log(
        "Nothing that is damaged will be used. `xtc build` and `xtc port` make again what they " +
          "need, and `xtc clean` removes what no toolchain rests on.",
      );
    });
}
