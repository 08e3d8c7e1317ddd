import { mkdir, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { inform } from "../../base/events.js";
import { remove } from "../../base/files/tree.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import { runInForeground } from "../../base/process/foreground.js";
import { shellQuote } from "../../base/process/shell.js";
import { holdStore, withMutex } from "../../engine/store/mutex.js";
import { unmarkResumable } from "../../engine/store/workspace.js";
import { toolchainLabel, type Toolchain } from "../../toolchain/toolchain.js";
import { buildFolders, layTools } from "./folders.js";
import { copyBuild, KEPT_FOLDER, lastFailure, type Failure } from "./kept.js";

const AGAIN = "xtc-again";

/** A person's shell needs these, and a build does not get them. */
const PERSONAL = /^(HOME|USER|LOGNAME|SHELL|TERM|COLORTERM|DISPLAY|EDITOR|VISUAL|PAGER)$/;

/** Opens the user's shell where a port's build or test failed, and returns its exit status. */
export async function openKeptBuild(
  name: string,
  toolchain: Toolchain,
  signal: AbortSignal,
): Promise<number> {
  await holdStore(signal);
  const failure = lastFailure(name, toolchain.entry);
  if (!failure) {
    const message = `no failed build of ${name} is kept for ${toolchainLabel(toolchain)}`;
    throw new UsageError("not-built", message, {
      hint: "A failure is kept until the port is built again, or until `xtc clean`.",
    });
  }
  const { workspace, top } = failure;
  const step = path.basename(workspace).replace(/\.[^.]+$/, "");
  return withMutex(step, { signal }, async () => {
    // What is changed here by hand must not reach the next run of the suite.
    unmarkResumable({ folder: workspace });
    const kept = path.join(await realpath(workspace), KEPT_FOLDER);
    if (kept === top) return runShell(failure, signal);
    // This fails if the name is taken, so no other user's folder is ever entered.
    await mkdir(top, { mode: 0o700 });
    try {
      await copyBuild(kept, top);
      return await runShell(failure, signal).finally(async () => {
        await remove(kept);
        await copyBuild(top, kept);
      });
    } finally {
      await remove(top);
    }
  });
}

async function runShell(failure: Failure, signal: AbortSignal): Promise<number> {
  const { top, tools, command, cwd, env } = failure;
  const { toolchain, source } = buildFolders(top);
  const words = command.map(shellQuote).join(" ");
  await remove(toolchain);
  try {
    await layTools(tools, top);
    const script = `#!/bin/sh\ncd ${shellQuote(cwd)} && exec ${words}\n`;
    await writeFile(path.join(toolchain, "bin", AGAIN), script, { mode: 0o755 });
    inform(
      [
        `The source is in ${source}. \`${AGAIN}\` runs the command that failed:`,
        `  ${words}`,
        "Nothing here is installed, and the next build deletes it. Put what you change in the port.",
      ].join("\n"),
    );
    const personal = Object.entries(process.env).filter(([name]) => PERSONAL.test(name));
    const dropped = Object.keys(process.env).map((name) => [name, undefined] as const);
    return await runInForeground(
      ["/bin/sh", "-c", 'cd "$1" && exec "${SHELL:-/bin/sh}"', "xtc", cwd],
      {
        ...Object.fromEntries(dropped),
        ...scrubbedEnvironment(),
        ...env,
        ...Object.fromEntries(personal),
      },
      signal,
    );
  } finally {
    await remove(toolchain);
  }
}
