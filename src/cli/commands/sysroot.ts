import { Option, type Command } from "commander";
import { formatTable } from "../../base/text.js";
import type { Arrival } from "../../features/sysroot/install.js";
import type { PullOptions } from "../../features/sysroot/pull.js";
import { printJson } from "../print/json.js";
import { jsonOption } from "./options.js";

interface Reporting {
  json?: boolean;
}

export function register(program: Command, signal: AbortSignal): void {
  const sysroot = program
    .command("sysroot")
    .description("keep the headers and libraries of a real machine, for --sysroot");

  sysroot
    .command("pull")
    .description("copy a machine's headers and libraries over SSH")
    .requiredOption("--host <H>", "a host of xtc.yaml or ~/.ssh/config")
    .option("--name <NAME>", "what to call the sysroot (default: the host's name)")
    .option("--root <DIR>", "where the IRIX tree is on that machine", "/")
    .addOption(replaceOption())
    .addOption(jsonOption())
    .action(async (options: PullOptions & Reporting) => {
      const { pullSysroot } = await import("../../features/sysroot/pull.js");
      await report(await pullSysroot(options, signal), options);
    });

  sysroot
    .command("import")
    .description("copy them from a folder, a .tar or a .tar.gz")
    .argument("<NAME>", "what to call the sysroot")
    .argument("<DIR_OR_TAR>", "what holds usr/include")
    .addOption(replaceOption())
    .addOption(jsonOption())
    .action(async (name: string, source: string, options: Reporting & { replace?: boolean }) => {
      const { importSysroot } = await import("../../features/sysroot/import.js");
      await report(await importSysroot(name, source, { ...options, signal }), options);
    });

  sysroot
    .command("list")
    .description("list the sysroots that were pulled or imported")
    .addOption(jsonOption())
    .action(async (options: Reporting) => {
      const { listSysroots } = await import("../../recipe/sysroots.js");
      const sysroots = listSysroots();
      if (options.json) return printJson({ sysroots });
      const rows = sysroots.map(({ name, abis, host, digest }) => [
        name,
        abis.join(" "),
        host ?? "imported",
        digest.slice(0, 16),
      ]);
      console.log(formatTable([["SYSROOT", "ABIS", "FROM", "DIGEST"], ...rows]));
    });

  sysroot
    .command("path")
    .description("print a sysroot's folder")
    .argument("<NAME>")
    .action(async (name: string) => {
      const { findSysroot } = await import("../../recipe/sysroots.js");
      console.log(findSysroot(name).folder);
    });

  sysroot
    .command("compare")
    .description("list the sizes, offsets, constants and symbols that differ from the open sysroot")
    .argument("<NAME>")
    .addOption(jsonOption())
    .action(async (name: string, options: Reporting) => {
      const { compareSysroot } = await import("../../features/sysroot/compare/compare.js");
      const { formatComparison } = await import("../print/comparison.js");
      const { findSysroot } = await import("../../recipe/sysroots.js");
      const comparison = await compareSysroot(findSysroot(name), signal);
      if (options.json) printJson(comparison);
      else console.log(formatComparison(comparison));
    });

  sysroot
    .command("remove")
    .description("delete a sysroot; toolchains built with it keep their own copy")
    .argument("<NAME>")
    .action(async (name: string) => {
      const { removeSysroot } = await import("../../features/sysroot/install.js");
      await removeSysroot(name, signal);
    });
}

function replaceOption(): Option {
  return new Option("--replace", "let it take the place of a different sysroot of that name");
}

async function report(arrival: Arrival, { json }: Reporting): Promise<void> {
  if (json) return printJson(arrival);
  const { formatArrival } = await import("../print/sysroot.js");
  console.log(formatArrival(arrival));
}
