import { open, readFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { withoutControls } from "../../base/text.js";

export interface OpenSshResult {
  status: number | undefined;
  stdout: string;
  stderr: string;
}

/** Runs one of OpenSSH's programs. `purpose` ends the sentence "xtc needs it to". */
export function runOpenSsh(
  program: "ssh" | "ssh-keygen",
  args: readonly string[],
  purpose: string,
  signal: AbortSignal,
): Promise<OpenSshResult> {
  return withTemporaryFolder(async (folder) => {
    // A pipe would be held open by any daemon that a `Match exec` starts.
    const file = path.join(folder, "stderr");
    const log = await open(file, "w");
    const { exitCode, code, stdout } = await execa(program, args, {
      // execa takes any descriptor, although its types list only the first few.
      stdio: ["ignore", "pipe", log.fd as 3],
      cancelSignal: signal,
      reject: false,
    }).finally(() => log.close());
    signal.throwIfAborted();
    if (code !== undefined) {
      throw new WorkError(
        "missing-tool",
        `cannot run ${program} (${code}), which xtc needs to ${purpose}`,
        {
          hint: "Install OpenSSH's client, and put it on PATH. On Debian: apt-get install openssh-client",
        },
      );
    }
    return {
      status: exitCode,
      stdout,
      stderr: withoutControls(await readFile(file, "utf8")).trim(),
    };
  });
}
