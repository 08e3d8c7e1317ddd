import { warn } from "../../base/events.js";
import type { ElfFile } from "../../formats/elf/file.js";
import type { Job, Outcome } from "../../hosts/host.js";
import { checkFile, hasErrors } from "../../irix/check/check.js";
import { formatFindings } from "../../irix/check/format.js";
import { toolchainLabel } from "../../toolchain/toolchain.js";

/** Adds what `check` finds, if the loader may be why the program failed. */
export function explainFailure(
  elf: ElfFile,
  { toolchain, loader, libraryFolders: folders }: Job,
  { loaderLog }: Outcome,
  crash: string | undefined,
  host: string,
): void {
  const findings = loader.hasRules ? checkFile(elf, { toolchain, folders }).findings : [];
  if (crash && !hasErrors(findings)) return;
  const what = crash ? `died of ${crash}` : "did not load";
  const found = findings.length > 0 ? `finds:\n${formatFindings(findings)}` : "finds nothing";
  warn(`${elf.file} ${what} on ${host}, using ${toolchainLabel(toolchain)}`);
  warn(`check ${found}`);
  const library = loader.missingLibrary(loaderLog);
  if (library && findings.length === 0) {
    warn(`${host} lacks ${library}, or has it where ${loader.name} does not look`);
  }
}
