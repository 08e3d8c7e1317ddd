import { writeFileSync } from "node:fs";
import path from "node:path";
import { shellQuote } from "../../src/base/process/shell.js";
import { hostLlvm } from "../patches/host-llvm.js";
import { scratch } from "./scratch.js";

/**
 * The driver's flag for linking with the host's own LLD. That is given its own name for the
 * emulation, and `flags`; all else is as for our linker.
 */
export function stockLld(...flags) {
  const file = path.join(scratch(), "ld");
  const command = [path.join(hostLlvm, "bin/ld.lld"), "--allow-shlib-undefined", ...flags];
  const script = `#!/bin/sh
for word do
  shift
  case $word in elf*_irix) word=\${word%_irix} ;; esac
  set -- "$@" "$word"
done
exec ${command.map(shellQuote).join(" ")} --dynamic-linker=/usr/lib/libc.so.1 "$@"
`;
  writeFileSync(file, script, { mode: 0o755 });
  return `--ld-path=${file}`;
}
