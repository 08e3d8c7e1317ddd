import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { messageOf, UsageError } from "../../base/errors.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import type { Endpoint } from "./endpoint.js";
import { runOpenSsh } from "./openssh.js";
import { formatKey, parseKey } from "./public-key.js";
import { pathsOf } from "./tokens.js";

const KRL_MAGIC = "SSHKRL\n\0";

/** The place in RevokedHostKeys that revokes a key. As in ssh, a bad file refuses every key. */
export async function revokedBy(
  endpoint: Endpoint,
  key: Buffer,
  signal: AbortSignal,
): Promise<string | undefined> {
  for (const file of pathsOf(endpoint, "revokedhostkeys")) {
    const text = await readFile(file, "utf8").catch((error: unknown) => {
      throw unusable(file, messageOf(error));
    });
    const place = text.startsWith(KRL_MAGIC)
      ? await findInKrl(file, key, signal)
      : findInList(file, text, key);
    if (place !== undefined) return place;
  }
  return undefined;
}

function findInList(file: string, text: string, key: Buffer): string | undefined {
  // A certificate revokes the key in it, which it holds under another type's name.
  const numbers = key.subarray(4 + key.readUInt32BE(0));
  for (const [index, line] of text.split("\n").entries()) {
    const [type = "", base64] = line.trim().split(/\s+/);
    if (type === "" || type.startsWith("#")) continue;
    const place = `${file}:${index + 1}`;
    const listed = parseKey(type, base64);
    if (!listed) throw unusable(place, "this is not a public key");
    if (listed.includes(numbers)) return place;
  }
  return undefined;
}

function findInKrl(file: string, key: Buffer, signal: AbortSignal): Promise<string | undefined> {
  return withTemporaryFolder(async (folder) => {
    const keyFile = path.join(folder, "key.pub");
    await writeFile(keyFile, `${formatKey(key)}\n`);
    const args = ["-Q", "-f", file, keyFile];
    const { status, stdout, stderr } = await runOpenSsh("ssh-keygen", args, `read ${file}`, signal);
    if (stdout.endsWith("REVOKED")) return file;
    if (status !== 0) throw unusable(file, stderr);
    return undefined;
  });
}

function unusable(place: string, cause: string): UsageError {
  return new UsageError("ssh-host-key", `cannot check RevokedHostKeys: ${place}: ${cause}`, {
    hint: "No host key is trusted until that file is a list of public keys, or a KRL from ssh-keygen -k.",
  });
}
