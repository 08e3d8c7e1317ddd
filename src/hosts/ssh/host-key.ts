import { messageOf, WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { shellQuote } from "../../base/process/shell.js";
import { describeEndpoint, isOff, isOn, SSH_PORT, valueOf, type Endpoint } from "./endpoint.js";
import { COMMAND, commandKeys, type Lookup } from "./known-hosts-command.js";
import { addKnownKey, knownKeys, type KnownKey } from "./known-hosts.js";
import { fingerprint, formatKey, keyType, keyTypeOf, sizeFault } from "./public-key.js";
import { revokedBy } from "./revoked-keys.js";
import { askerFor } from "./terminal.js";
import { pathsOf } from "./tokens.js";

const LOOPBACK = /^(::ffff:)?127\.|^::1$/;

/** Decides whether a server is the one that it claims to be. */
export class HostKeyCheck {
  private readonly name: string;
  private readonly userFile: string | undefined;
  private readonly files: string[];
  private accepted: Buffer | undefined;
  private unrecorded: string[] = [];

  /** `address` is the server's IP address, which is known only if there is no proxy. */
  constructor(
    private readonly endpoint: Endpoint,
    private readonly address: string | undefined,
    private readonly signal: AbortSignal,
  ) {
    const userFiles = pathsOf(endpoint, "userknownhostsfile");
    this.name = valueOf(endpoint, "hostkeyalias") ?? this.withPort(endpoint.host);
    this.userFile = userFiles[0];
    this.files = [...userFiles, ...pathsOf(endpoint, "globalknownhostsfile")];
  }

  /** Puts first the algorithms of recorded keys, or a server with several would show another. */
  async prefer(algorithms: readonly string[]): Promise<string[]> {
    const own = await this.lookUp({ reason: "ORDER", name: this.name });
    const known = [own, this.withoutPort()]
      .map((keys) => keys.filter(({ revoked }) => !revoked))
      .find((keys) => keys.length > 0);
    const isKnown = (algorithm: string): number =>
      Number(known?.some(({ key }) => keyType(key) === keyTypeOf(algorithm)) ?? false);
    return algorithms.toSorted((a, b) => isKnown(b) - isKnown(a));
  }

  /** The server shows its key again at each later key exchange. */
  isAccepted(key: Buffer): boolean {
    return this.accepted?.equals(key) ?? false;
  }

  /** Throws unless a key that is not accepted yet can be trusted. */
  async verify(key: Buffer): Promise<void> {
    if (this.accepted) throw this.refusal(key, "has changed during the connection");
    const fault = sizeFault(this.endpoint, key);
    if (fault) throw this.refusal(key, fault, "Give the server a longer key.");
    const place = await revokedBy(this.endpoint, key, this.signal);
    if (place) throw this.revoked(key, place);
    if (!this.isExempt()) await this.checkRecords(key);
    this.accepted = Buffer.from(key);
  }

  /** Records a new key. ssh2 asks about it before the server has proved that it holds it. */
  proven(): void {
    const { accepted, userFile } = this;
    if (!accepted || userFile === undefined) return;
    try {
      for (const name of this.unrecorded.splice(0)) {
        addKnownKey(userFile, name, accepted, isOn(this.endpoint, "hashknownhosts"));
      }
    } catch (error) {
      warn(`cannot record the host key in ${userFile}: ${messageOf(error)}`);
    }
  }

  private async checkRecords(key: Buffer): Promise<void> {
    const isKnown = await this.isRecorded({ reason: "HOSTNAME", name: this.name, key });
    const address = this.addressToCheck();
    if (address && !(await this.isRecorded({ reason: "ADDRESS", name: address, key }))) {
      this.unrecorded.push(address);
    }
    if (isKnown || this.holds(this.withoutPort(), key)) return;
    await this.confirm(key);
    this.unrecorded.push(this.name);
  }

  /** Throws if the key is revoked, or if the name has other keys only. */
  private async isRecorded(lookup: Required<Lookup>): Promise<boolean> {
    const { name, key } = lookup;
    const known = await this.lookUp(lookup);
    if (this.holds(known, key)) return true;
    const others = known.filter(({ revoked }) => !revoked);
    const other = others.find((each) => keyType(each.key) === keyType(key)) ?? others[0];
    if (other) throw this.changed(key, name, other);
    return false;
  }

  private holds(known: KnownKey[], key: Buffer): boolean {
    const same = known.filter((each) => each.key.equals(key));
    const revocation = same.find(({ revoked }) => revoked);
    if (revocation) throw this.revoked(key, `${revocation.file}:${revocation.line}`);
    return same.length > 0;
  }

  private async lookUp(lookup: Lookup): Promise<KnownKey[]> {
    const printed = await commandKeys(this.endpoint, lookup, this.signal);
    return [...knownKeys(this.files, lookup.name), ...printed];
  }

  /** As in ssh, a key that is recorded for a host without a port is good on any of its ports. */
  private withoutPort(): KnownKey[] {
    const { endpoint } = this;
    return valueOf(endpoint, "hostkeyalias") ? [] : knownKeys(this.files, endpoint.host);
  }

  private withPort(host: string): string {
    const { port } = this.endpoint;
    return port === SSH_PORT ? host : `[${host}]:${port}`;
  }

  private isExempt(): boolean {
    const { endpoint, address = "" } = this;
    const isLocal = LOOPBACK.test(address) && !valueOf(endpoint, "hostkeyalias");
    return isLocal && isOn(endpoint, "nohostauthenticationforlocalhost");
  }

  private addressToCheck(): string | undefined {
    const { endpoint, address } = this;
    if (!address || LOOPBACK.test(address) || !isOn(endpoint, "checkhostip")) return undefined;
    return this.withPort(address) === this.name ? undefined : this.withPort(address);
  }

  private async confirm(key: Buffer): Promise<void> {
    const { endpoint, userFile } = this;
    if (userFile === undefined) {
      const hint = "With `UserKnownHostsFile none`, no new key is accepted. Name a file there.";
      throw this.refusal(key, "is not known", hint);
    }
    const policy = valueOf(endpoint, "stricthostkeychecking");
    if (policy === "accept-new" || isOff(endpoint, "stricthostkeychecking")) return;
    const mayAsk = policy === "ask" && !isOn(endpoint, "batchmode");
    const question =
      `The host key of ${describeEndpoint(endpoint)} is not known yet:\n` +
      `  ${keyType(key)} ${this.fingerprint(key)}\nTrust it from now on (yes/no)? `;
    const answer = mayAsk ? await askerFor(endpoint, this.signal)(question, true) : undefined;
    if (/^\s*y(es)?\s*$/i.test(answer ?? "")) return;
    const advice = mayAsk
      ? "Run xtc once at a terminal to accept it, or"
      : `${policy === "ask" ? "BatchMode" : "StrictHostKeyChecking"} forbids asking. If it is right,`;
    const hint = `${advice} add this line to ${userFile}:\n${this.name} ${formatKey(key)}`;
    throw this.refusal(key, "is not known", hint);
  }

  private changed(key: Buffer, name: string, { file, line }: KnownKey): WorkError {
    const remedy =
      file === COMMAND
        ? `make ${COMMAND} print it.`
        : `ssh-keygen -f ${shellQuote(file)} -R ${shellQuote(name)}`;
    return this.refusal(
      key,
      `has changed: ${file}:${line} holds another`,
      `Someone may be intercepting the connection. If you know that the machine has a new key:\n${remedy}`,
    );
  }

  private revoked(key: Buffer, place: string): WorkError {
    return this.refusal(key, `is revoked by ${place}`, "The machine needs a new host key.");
  }

  private refusal(key: Buffer, reason: string, hint?: string): WorkError {
    const subject = `the host key of ${describeEndpoint(this.endpoint)}, ${this.fingerprint(key)},`;
    return new WorkError("ssh-host-key", `${subject} ${reason}`, { hint });
  }

  private fingerprint(key: Buffer): string {
    return fingerprint(key, valueOf(this.endpoint, "fingerprinthash"));
  }
}
