import type { Command } from "commander";
import type { DebugOptions } from "../../features/debug/debug.js";
import { collect, startsProgram } from "./options.js";

export function register(program: Command, signal: AbortSignal): void {
  startsProgram(program.command("debug"))
    .description("start a cross-compiled program under gdb")
    .option("--ex <COMMAND>", "a command for gdb, once the program is loaded; repeatable", collect)
    .option("--batch", "leave gdb after those commands")
    .option("--gdb <PROGRAM>", "the debugger (default: gdb-multiarch)")
    .action(async (file: string, args: string[], options: DebugOptions) => {
      const { debugFile } = await import("../../features/debug/debug.js");
      process.exitCode = await debugFile(file, args, options, signal);
    });
}
