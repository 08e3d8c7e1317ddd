import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { SYSTEM_CONFIG, userConfig } from "./config-file.js";
import { runOpenSsh, type OpenSshResult } from "./openssh.js";

const BOM = Buffer.from("\ufeff");

/** What `ssh -G` prints: each keyword in lower case, with its values. */
export type Settings = ReadonlyMap<string, readonly string[]>;

const remedies: [complaint: RegExp, hint: string][] = [
  [
    /Bad (SSH2 |key types)/,
    "That line names an algorithm that this ssh does not have. Take it out. For old algorithms, " +
      "set `legacy: true` for the host in xtc.yaml, which does not depend on ssh.",
  ],
  [/\\357\\273\\277/, "That file begins with a byte order mark. Save it without one."],
  [/Bad owner or permissions/, "The file must be yours, and only you may write it: chmod go-w."],
  [/recursive configuration/, "An Include in ~/.ssh/config goes round in a circle."],
  [/jumphost loop/, "Give the jump host `ProxyJump none`, in an earlier section."],
];

/** Asks ssh how it would reach a host. `options` are those of its command line. */
export async function readSettings(
  alias: string,
  options: readonly string[],
  signal: AbortSignal,
): Promise<Settings> {
  // The command is for `Match sessiontype`, and ssh takes none together with a RemoteCommand.
  const args = ["-G", "-T", "-oRemoteCommand=none", "-oLogLevel=ERROR", ...options];
  const { status, stdout, stderr } = await withUserConfig((files) =>
    runOpenSsh("ssh", [...files, ...args, "--", alias, "/bin/sh"], "read ~/.ssh/config", signal),
  );
  if (status !== 0) {
    const hint = remedies.find(([complaint]) => complaint.test(stderr))?.[1];
    const complaints = stderr.replace(/\n.*: terminating, \d+ bad.*/g, "").replace(/^/gm, "  ");
    throw new UsageError(
      "ssh-config",
      `ssh cannot work out its settings for ${alias}:\n${complaints}`,
      {
        hint: hint ?? `Correct that, until \`ssh -G ${alias}\` works.`,
      },
    );
  }
  const settings = new Map<string, string[]>();
  for (const [, keyword = "", value = ""] of stdout.matchAll(/^(\S+) (.*)$/gm)) {
    settings.set(keyword, [...(settings.get(keyword) ?? []), value]);
  }
  return settings;
}

/** The home folder that ssh uses, whatever HOME says. */
export function accountHome(): string {
  try {
    return userInfo().homedir;
  } catch {
    throw new UsageError(
      "ssh-config",
      `ssh will not run as user ${process.getuid?.()}, who has no account`,
      {
        hint: "Add that user to /etc/passwd. In a container, mount the machine's own.",
      },
    );
  }
}

/**
 * ssh would miss the file in a HOME that is not the account's, and rejects a byte order mark. In
 * those cases it reads a copy, and then the system's file, which -F would otherwise leave out.
 */
async function withUserConfig(
  run: (options: string[]) => Promise<OpenSshResult>,
): Promise<OpenSshResult> {
  const file = userConfig();
  const isFile = existsSync(file) && statSync(file).isFile();
  const bytes = isFile ? readFileSync(file) : Buffer.alloc(0);
  const hasMark = bytes.subarray(0, BOM.length).equals(BOM);
  if (accountHome() === homedir() && !hasMark) return run([]);
  return withTemporaryFolder(async (folder) => {
    const [both, copy] = [path.join(folder, "both"), path.join(folder, "user")];
    writeFileSync(both, `Include ${copy}\nInclude ${SYSTEM_CONFIG}\n`);
    writeFileSync(copy, bytes.subarray(hasMark ? BOM.length : 0));
    // ssh refuses a file that others may write.
    chmodSync(copy, 0o400 | (isFile ? statSync(file).mode : 0));
    const outcome = await run(["-F", both]);
    return { ...outcome, stderr: outcome.stderr.replaceAll(copy, () => file) };
  });
}
