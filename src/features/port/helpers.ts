import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { shellQuote } from "../../base/process/shell.js";
import { LANGUAGES, launcherEnvironment, placeLauncher } from "../../engine/launch/launcher.js";
import type { StepContext } from "../../engine/steps/context.js";
import { itemsOf } from "../../engine/store/lay.js";
import { entryName, outputOf, type Keyed } from "../../engine/store/layout.js";
import { targetCompilers } from "../../toolchain/plan/compilers.js";
import { toolPath, type Toolchain } from "../../toolchain/toolchain.js";
import type { PortTask } from "./task.js";

/** ccache reads the headers itself, and no compile reads the linker, a library or xtc's records. */
const BESIDE_THE_COMPILER =
  /(^|\/)include\/|^libexec\/ld\.lld$|^share\/xtc\/|^(?!lib\/passes\/).*\.(a|o|so[.\d]*)$/;

/** What ccache and distcc need to know, in front of the port's compilers. */
export function helpersEnvironment(
  { toolchain, port, ports, source }: PortTask,
  folders: Record<"build", string>,
  { helpers }: StepContext,
): NodeJS.ProcessEnv {
  const { triple } = toolchain;
  // ccache knows the files that a compile has read, and not those that it looked for in vain.
  const names = [source, ...ports].map((step) => itemsOf(entryName(step)).map(({ name }) => name));
  return launcherEnvironment(helpers, {
    folder: path.dirname(folders.build),
    identity: digestValue([compilerOf(toolchain), port.build.lto, names]),
    portable: targetCompilers({ prefix: outputOf(toolchain), triple }, toolchain.key),
  });
}

/** Stands for what a toolchain compiles, so that a new linker or libc leaves objects valid. */
function compilerOf(toolchain: Keyed): unknown[] {
  return itemsOf(entryName(toolchain)).map((item) =>
    item.kind !== "file" ? item : [item.name, BESIDE_THE_COMPILER.test(item.name) || item.sha256],
  );
}

/** Makes a private copy of a toolchain use the launcher, whatever build system calls it. */
export async function interpose(toolchain: Pick<Toolchain, "prefix" | "triple">): Promise<void> {
  // The folder is as deep as bin/, so that relative links still lead to the compiler.
  const hidden = path.join(toolchain.prefix, "compilers");
  await mkdir(hidden);
  const launcher = await placeLauncher(hidden);
  for (const language of LANGUAGES) {
    const tool = toolPath(toolchain, language);
    if (!existsSync(tool)) continue;
    const real = path.join(hidden, path.basename(tool));
    const command = ["bash", launcher, language, real].map(shellQuote).join(" ");
    await rename(tool, real);
    await writeFile(tool, `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  }
}
