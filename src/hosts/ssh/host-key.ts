import { WorkError } from "../../errors/errors.js";
import { shellQuote } from "../../process/shell.js";
import { first, valueOf } from "./config-file.js";
import { describeEndpoint, expandPath, isSet, SSH_PORT, type Endpoint } from "./endpoint.js";
import { addKnownKey, fingerprint, keyType, knownKeys, type KnownKey } from "./known-hosts.js";
import type { Ask } from "./terminal.js";

const USER_FILES = ["~/.ssh/known_hosts", "~/.ssh/known_hosts2"];
const GLOBAL_FILES = ["/etc/ssh/ssh_known_hosts", "/etc/ssh/ssh_known_hosts2"];

/** Decides whether a server is the one that it claims to be. */
export class HostKeyCheck {
  private readonly name: string;
  private readonly userFile: string | undefined;
  private readonly known: KnownKey[];
  private accepted: { key: Buffer; isNew: boolean } | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly ask: Ask,
  ) {
    const { config, host, port } = endpoint;
    const filesOf = (keyword: string, usual: string[]): string[] =>
      (first(config, keyword)?.words ?? usual)
        .filter((file) => file !== "none")
        .map((file) => expandPath(endpoint, file));
    const userFiles = filesOf("userknownhostsfile", USER_FILES);
    const address = port === SSH_PORT ? host : `[${host}]:${port}`;
    this.name = (valueOf(config, "hostkeyalias") ?? address).toLowerCase();
    this.userFile = userFiles[0];
    this.known = knownKeys(
      [...userFiles, ...filesOf("globalknownhostsfile", GLOBAL_FILES)],
      this.name,
    );
  }

  /** Puts first the algorithms of recorded keys, or a server with several would show another. */
  prefer(algorithms: readonly string[]): string[] {
    const isKnown = (algorithm: string): number =>
      Number(this.known.some(({ type }) => type === algorithm.replace(/^rsa-sha2.*/, "ssh-rsa")));
    return algorithms.toSorted((a, b) => isKnown(b) - isKnown(a));
  }

  /** Throws unless the key is trusted. It is asked again at each later key exchange. */
  async verify(key: Buffer): Promise<void> {
    if (this.accepted?.key.equals(key)) return;
    const same = this.known.filter((known) => known.key.equals(key));
    const revoked = same.find((known) => known.revoked);
    if (revoked) throw this.refusal(key, `is revoked by ${revoked.file}:${revoked.line}`);
    if (same.length === 0) {
      const others = this.known.filter((known) => !known.revoked);
      const other = others.find(({ type }) => type === keyType(key)) ?? others[0];
      if (other) throw this.changed(key, other);
      if (this.accepted) throw this.refusal(key, "has changed during the connection");
      await this.confirm(key);
    }
    this.accepted = { key: Buffer.from(key), isNew: same.length === 0 };
  }

  /** Records a new key. ssh2 asks about it before the server has proved that it holds it. */
  proven(): void {
    if (!this.accepted?.isNew || this.userFile === undefined) return;
    const hashed = isSet(this.endpoint, "hashknownhosts", "yes");
    addKnownKey(this.userFile, this.name, this.accepted.key, hashed);
    this.accepted.isNew = false;
  }

  private async confirm(key: Buffer): Promise<void> {
    const { endpoint } = this;
    if (isSet(endpoint, "stricthostkeychecking", "accept-new", "no", "off")) return;
    const question =
      `The host key of ${describeEndpoint(endpoint)} is not known yet:\n` +
      `  ${keyType(key)} ${fingerprint(key)}\nTrust it from now on (yes/no)? `;
    const strict = isSet(endpoint, "stricthostkeychecking", "yes");
    const answer = strict ? undefined : await this.ask(question, true);
    if (/^\s*y(es)?\s*$/i.test(answer ?? "")) return;
    throw this.refusal(
      key,
      "is not known",
      `Run xtc once at a terminal to accept it, or add this line to ${this.userFile}:\n` +
        `${this.name} ${keyType(key)} ${key.toString("base64")}`,
    );
  }

  private changed(key: Buffer, { file, line }: KnownKey): WorkError {
    return this.refusal(
      key,
      `has changed: ${file}:${line} holds another`,
      "Someone may be intercepting the connection. If you know that the machine has a new key:\n" +
        `ssh-keygen -f ${shellQuote(file)} -R ${shellQuote(this.name)}`,
    );
  }

  private refusal(key: Buffer, reason: string, hint?: string): WorkError {
    const subject = `the host key of ${describeEndpoint(this.endpoint)}, ${fingerprint(key)},`;
    return new WorkError(`${subject} ${reason}`, { hint });
  }
}
