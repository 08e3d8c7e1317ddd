import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { valueOf, type Endpoint } from "./endpoint.js";
import { parseKnownKeys, type KnownKey } from "./known-hosts.js";
import { fingerprint, keyType } from "./public-key.js";
import { expandWord } from "./tokens.js";
import { splitWords } from "./words.js";

export const COMMAND = "KnownHostsCommand";

export interface Lookup {
  /**
   * The reason is in ssh's words: to order the algorithms, or to check a key by name or by address.
   */
  reason: "ORDER" | "HOSTNAME" | "ADDRESS";
  name: string;
  key?: Buffer;
}

/** The keys that KnownHostsCommand prints for a name. If it fails, no key can be trusted. */
export async function commandKeys(
  endpoint: Endpoint,
  { reason, name, key }: Lookup,
  signal: AbortSignal,
): Promise<KnownKey[]> {
  const [program, ...words] = splitWords(valueOf(endpoint, "knownhostscommand") ?? "");
  if (program === undefined) return [];
  const tokens = {
    f: key ? fingerprint(key, valueOf(endpoint, "fingerprinthash")) : "NONE",
    H: name,
    I: reason,
    K: key?.toString("base64") ?? "NONE",
    t: (key && keyType(key)) ?? "NONE",
  };
  const args = words.map((word) => expandWord(endpoint, word, tokens));
  const result = await execa(program, args, {
    stdio: ["ignore", "pipe", "inherit"],
    cancelSignal: signal,
    reject: false,
  });
  signal.throwIfAborted();
  if (!result.failed) return parseKnownKeys(result.stdout, COMMAND, name);
  const cause = result.code ?? result.signal ?? `status ${result.exitCode}`;
  throw new WorkError(
    "ssh-host-key",
    `the ${COMMAND} of ${endpoint.alias}, ${program}, failed: ${cause}`,
    {
      hint: "No host key is trusted until it succeeds. Check that line of ~/.ssh/config.",
    },
  );
}
