import { existsSync, lstatSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { UsageError } from "../base/errors.js";
import { shellQuote } from "../base/process/shell.js";
import { crashAgentOf } from "../hosts/agent.js";
import type { Host } from "../hosts/host.js";
import { runUnderLoader } from "../hosts/local.js";
import { THREAD_LIBRARY } from "./rld.js";

export interface QemuIrixSettings {
  kind: "qemu-irix";
  name: string;
  emulator: string;
  root: string;
  /** An error that names the line of one of this host's keys. */
  errorAt: (key: string, message: string, hint?: string) => UsageError;
}

// Each build of the emulator runs one ABI, and gives its own name in --version.
const variants = {
  o32: { program: "qemu-irix", lib: "lib" },
  n32: { program: "qemu-irixn32", lib: "lib32" },
  n64: { program: "qemu-irix64", lib: "lib64" },
};
type Abi = keyof typeof variants;

const RLD_DEVICES = ["dev/tty", "dev/log", "dev/console"];

/** SGI's own rld and libc, from the user's IRIX root, under the qemu-irix emulator. */
export async function openQemuIrix(settings: QemuIrixSettings): Promise<Host> {
  const { name, emulator, root } = settings;
  const abi = await emulatorAbi(settings);
  const { lib } = variants[abi];
  checkRoot(settings, lib);
  const hasThreads = [lib, `usr/${lib}`].some((folder) =>
    existsSync(path.join(root, folder, THREAD_LIBRARY)),
  );
  return {
    name,
    evidence: {
      level: "emulated-loader",
      description: `the ${abi} rld and libc of ${root}, under qemu-irix; no IRIX kernel ran`,
    },
    obstacle(target) {
      if (!target.triple.includes("irix")) return "qemu-irix runs IRIX programs only";
      return target.abi === abi ? undefined : `this qemu-irix runs ${abi} only, not ${target.abi}`;
    },
    lacks(need) {
      if (need === "terminals") return "qemu-irix has none of IRIX's pseudo-terminals";
      if (need === "kernel") return "qemu-irix has only part of IRIX's kernel";
      if (need === "descriptors") return "qemu-irix knows only X/Open's form of sendmsg";
      return hasThreads ? undefined : `the root has no ${THREAD_LIBRARY}`;
    },
    // The variables go by -E, since LD_LIBRARY_PATH in the environment would steer the emulator's
    // own loader too.
    run: (job) =>
      runUnderLoader(
        job,
        (variables) => ({
          file: emulator,
          args: [
            ...["-L", root, "-0", job.argv0 ?? job.program],
            ...Object.entries(variables).flatMap((pair) => ["-E", pair.join("=")]),
          ],
          env: {},
        }),
        crashAgentOf(job),
      ),
    close: () => Promise.resolve(),
  };
}

async function emulatorAbi({ emulator, errorAt }: QemuIrixSettings): Promise<Abi> {
  const result = await execa(emulator, ["--version"], { reject: false, stdin: "ignore" });
  if (result.failed) {
    const reason = result.code ?? (result.stderr || `status ${result.exitCode}`);
    throw errorAt("qemu-irix", `cannot run ${emulator}: ${reason}`, "Give the emulator's path.");
  }
  const [program] = result.stdout.split(" ");
  return (["n32", "n64"] as const).find((abi) => variants[abi].program === program) ?? "o32";
}

function checkRoot({ root, errorAt }: QemuIrixSettings, lib: string): void {
  const absent = [`${lib}/rld`, `usr/${lib}/libc.so.1`].find(
    (file) => !existsSync(path.join(root, file)),
  );
  if (absent) {
    throw errorAt("root", `${root} has no ${absent}`, "Give the top folder of an IRIX file tree.");
  }
  const devices = RLD_DEVICES.map((device) => path.join(root, device)).filter(
    (file) => !lstatSync(file, { throwIfNoEntry: false })?.isFile(),
  );
  if (devices.length === 0) return;
  const files = devices.map(shellQuote).join(" ");
  throw errorAt(
    "root",
    `${root} needs plain files named ${RLD_DEVICES.join(", ")}`,
    "Without them, rld would write to this machine's own devices. Make them with:\n" +
      `mkdir -p ${shellQuote(path.join(root, "dev"))} && rm -f ${files} && touch ${files}`,
  );
}
