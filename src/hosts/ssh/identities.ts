import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import ssh2, { type ParsedKey, type SigningRequestOptions } from "ssh2";
import { messageOf } from "../../errors/errors.js";
import { valueOf } from "./config-file.js";
import { expandPath, isSet, type Endpoint } from "./endpoint.js";
import type { Ask } from "./terminal.js";

export const MAX_ANSWERS = 3;
const USUAL_FILES = ["rsa", "ecdsa", "ed25519", "dsa"].map((type) => `~/.ssh/id_${type}`);

/** A key that can be offered to a server. `sign` is called only if the server would accept it. */
export interface Identity {
  label: string;
  key: ParsedKey;
  sign(data: Buffer, options: SigningRequestOptions): Promise<Buffer>;
}

/** The keys of IdentityFile, then the agent's others. `note` is told why one cannot be used. */
export async function* identitiesOf(
  endpoint: Endpoint,
  ask: Ask,
  note: (text: string) => void,
): AsyncGenerator<Identity> {
  const named = endpoint.config.filter(({ keyword }) => keyword === "identityfile");
  const files = (named.length > 0 ? named.flatMap(({ words }) => words) : USUAL_FILES)
    .filter((file) => file !== "none")
    .map((file) => expandPath(endpoint, file));
  const held = await agentIdentities(endpoint).catch((error: unknown) => {
    note(`the agent: ${messageOf(error)}`);
    return [];
  });
  const locked: string[] = [];
  for (const file of new Set(files)) {
    const key = [file, `${file}.pub`].map((each) => readKey(each)).find(isKey);
    const index = held.findIndex((each) => key?.getPublicSSH().equals(each.key.getPublicSSH()));
    if (index >= 0) yield* held.splice(index, 1);
    else if (key) yield fileIdentity(file, key, () => unlock(file, ask));
    else if (existsSync(file)) locked.push(file);
    else if (named.length > 0) note(`${file}: no such file`);
  }
  if (!isSet(endpoint, "identitiesonly", "yes")) yield* held;
  // Without a .pub file, even offering a key takes its passphrase; so these come last.
  for (const file of locked) {
    const key = await unlock(file, ask).catch((error) => note(`${file}: ${messageOf(error)}`));
    if (key) yield fileIdentity(file, key, () => Promise.resolve(key));
  }
}

async function agentIdentities(endpoint: Endpoint): Promise<Identity[]> {
  const setting = valueOf(endpoint.config, "identityagent") ?? "SSH_AUTH_SOCK";
  const variable = /^(?:\$|(?=SSH_AUTH_SOCK$))(\w+)$/.exec(setting)?.[1];
  const socket = variable ? process.env[variable] : expandPath(endpoint, setting);
  if (!socket || socket === "none") return [];
  const agent = new ssh2.OpenSSHAgent(socket);
  const keys = (await promisify(agent.getIdentities.bind(agent))()) as unknown[];
  return keys.filter(isKey).map((key) => ({
    label: `the agent's key ${key.comment || key.type}`,
    key,
    sign: (data, options) =>
      new Promise((resolve, reject) =>
        agent.sign(key, data, options, (error, signature) =>
          signature ? resolve(signature) : reject(error ?? new Error("no signature")),
        ),
      ),
  }));
}

function fileIdentity(file: string, key: ParsedKey, open: () => Promise<ParsedKey>): Identity {
  return {
    label: file,
    key,
    async sign(data, { hash }) {
      // ssh2 returns its errors here, although its types say otherwise.
      const signature: unknown = (await open()).sign(data, hash);
      if (signature instanceof Error) throw signature;
      return signature as Buffer;
    },
  };
}

async function unlock(file: string, ask: Ask): Promise<ParsedKey> {
  let key = readKey(file);
  for (let asked = 0; key instanceof Error && /passphrase/i.test(key.message); asked++) {
    if (asked === MAX_ANSWERS) throw new Error("wrong passphrase");
    const passphrase = await ask(`Passphrase for ${file}: `);
    if (!passphrase) throw new Error("it needs a passphrase; use a terminal, or ssh-add");
    key = readKey(file, passphrase);
  }
  if (key instanceof Error) throw key;
  return key;
}

function readKey(file: string, passphrase?: string): ParsedKey | Error {
  try {
    return ssh2.utils.parseKey(readFileSync(file), passphrase);
  } catch (error) {
    return error as Error;
  }
}

function isKey(key: unknown): key is ParsedKey {
  return typeof key === "object" && key !== null && "getPublicSSH" in key;
}
