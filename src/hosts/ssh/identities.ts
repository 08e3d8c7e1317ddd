import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import ssh2, { type ParsedKey, type SigningRequestOptions } from "ssh2";
import { messageOf } from "../../base/errors.js";
import { isOn, numberOf, valueOf, type Endpoint } from "./endpoint.js";
import type { Ask } from "./terminal.js";
import { expandPath, pathsOf } from "./tokens.js";

const USUAL_FILE = /^~\/\.ssh\/id_\w+$/;
const UNUSED = ["CertificateFile", "PKCS11Provider"];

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
  for (const keyword of UNUSED) {
    if (valueOf(endpoint, keyword.toLowerCase())) note(`${keyword}: xtc cannot use it`);
  }
  const listed = endpoint.settings.get("identityfile") ?? [];
  // Where no file is named, ssh lists all its usual ones, and most of them are rightly missing.
  const areUsual = listed.length > 1 && listed.every((file) => USUAL_FILE.test(file));
  const files = listed
    .filter((file) => file.toLowerCase() !== "none")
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
    else if (key) yield fileIdentity(file, key, () => unlock(endpoint, file, ask));
    else if (existsSync(file)) locked.push(file);
    else if (!areUsual) note(`${file}: no such file`);
  }
  if (!isOn(endpoint, "identitiesonly")) yield* held;
  // Without a .pub file, even offering a key takes its passphrase; so these come last.
  for (const file of locked) {
    const key = await unlock(endpoint, file, ask).catch((error) =>
      note(`${file}: ${messageOf(error)}`),
    );
    if (key) yield fileIdentity(file, key, () => Promise.resolve(key));
  }
}

async function agentIdentities(endpoint: Endpoint): Promise<Identity[]> {
  const setting = valueOf(endpoint, "identityagent") ?? "SSH_AUTH_SOCK";
  const variable = /^(?:\$|(?=SSH_AUTH_SOCK$))(\w+)$/.exec(setting)?.[1];
  const socket = variable ? process.env[variable] : pathsOf(endpoint, "identityagent")[0];
  if (!socket) return [];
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

async function unlock(endpoint: Endpoint, file: string, ask: Ask): Promise<ParsedKey> {
  const prompts = numberOf(endpoint, "numberofpasswordprompts");
  let key = readKey(file);
  for (let asked = 0; key instanceof Error && /passphrase/i.test(key.message); asked++) {
    if (asked === prompts) {
      throw new Error(asked > 0 ? "wrong passphrase" : "NumberOfPasswordPrompts is 0; use ssh-add");
    }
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
