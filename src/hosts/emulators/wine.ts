import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { NO_FAMILY } from "../../base/process/family.js";
import { areaPath } from "../../engine/store/layout.js";
import { withMutex } from "../../engine/store/mutex.js";
import { WINE_MARK } from "../../engine/store/own.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import type { Host } from "../host.js";
import { withLibraryFolders } from "../local.js";
import { spawnJob } from "../spawn.js";
import { emulatorObstacle, requireEmulator } from "./program.js";

/** Starting the server takes a second or two, and a build may run many programs. */
const LINGER_SECONDS = 15;

interface Wine {
  file: string;
  server: string;
  env: Record<string, string> & { WINEPREFIX: string };
}

export function wineHost(name: string, signal: AbortSignal): Host {
  return {
    name,
    evidence: { level: "wine", description: "Wine's imitation of Windows; no Windows code ran" },
    obstacle: (target) => emulatorObstacle(name, target),
    prepare: (toolchain) => start(wineFor(toolchain), signal),
    run: (job) =>
      withLibraryFolders(job, async (folders) => {
        const wine = wineFor(job.toolchain);
        await start(wine, job.signal);
        const env = {
          ...wine.env,
          // Wine has all of this machine on drive Z.
          WINEPATH: folders.map((folder) => `Z:${folder}`).join(";"),
          WINEDEBUG: (!job.capture && process.env.WINEDEBUG) || "-all,err+module",
        };
        return { ...(await spawnJob(job, { file: wine.file, args: [], env })), loaderLog: "" };
      }),
    close: () => Promise.resolve(),
  };
}

/**
 * Each width has its own prefix: a shared one stops working when Wine's other half is installed.
 */
function wineFor(toolchain: Toolchain): Wine {
  const file = requireEmulator(toolchain);
  const beside = path.join(path.dirname(file), "wineserver");
  const server = existsSync(beside) ? beside : "wineserver";
  const env = {
    WINEPREFIX: areaPath("wine", toolchain.abi),
    WINEARCH: toolchain.abi.includes("64") ? "win64" : "win32",
    WINELOADER: file,
    WINESERVER: server,
    // Nothing may wait for a click, or add to the user's menus.
    WINEDLLOVERRIDES: "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
    // Wine reads file names and arguments in the locale's character set.
    LC_ALL: "C.UTF-8",
    // A build's library, such as that of --direct, may be of the other width.
    LD_PRELOAD: "",
  };
  return { file, server, env };
}

/**
 * Makes the prefix if need be, and starts the server and its services. Left to the first program,
 * they would inherit its streams, and hold a pipe open long after it has ended.
 */
function start({ file, server, env }: Wine, signal: AbortSignal): Promise<void> {
  const prefix = env.WINEPREFIX;
  const ready = path.join(prefix, WINE_MARK);
  const log = path.join(prefix, "xtc-start.log");
  const options = {
    env: { ...env, WINEDEBUG: "fixme-all", ...NO_FAMILY },
    detached: true,
    reject: false,
  };
  return withMutex(`wine-${path.basename(prefix)}`, { signal }, async () => {
    const isNew = !existsSync(ready);
    if (isNew) warn(`making Wine's prefix in ${prefix}`);
    await mkdir(prefix, { recursive: true });
    // It fails if a server is running.
    const { failed } = await execa(server, [`-p${LINGER_SECONDS}`], {
      ...options,
      stdio: "ignore",
    });
    if (failed && !isNew) return;

    const args = isNew ? ["wineboot", "--init"] : ["cmd", "/c", "exit"];
    // The shell redirects the output, since execa would write the file through a pipe, and wait for
    // that to close.
    const command = ["-c", 'exec "$@" >"$0" 2>&1', log, file, ...args];
    const result = await execa("/bin/sh", command, {
      ...options,
      stdio: "ignore",
      cancelSignal: signal,
    });
    signal.throwIfAborted();
    if (result.failed) {
      // A server that has never had a client would wait for ever.
      await execa(server, ["-k"], { ...options, stdio: "ignore" });
      throw new WorkError("cannot-start", `Wine does not start: ${file} ${args.join(" ")} failed`, {
        hint: `Log: ${log}\nIf the prefix is damaged, remove ${prefix}.`,
      });
    }
    await writeFile(ready, "");
  });
}
