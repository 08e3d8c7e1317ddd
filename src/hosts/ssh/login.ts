import ssh2, {
  type AnyAuthMethod,
  type IdentityCallback,
  type ParsedKey,
  type Prompt,
  type SignCallback,
  type SigningRequestOptions,
} from "ssh2";
import { messageOf } from "../../base/errors.js";
import { withoutControls } from "../../base/text.js";
import { allowedAlgorithms, howToAllow } from "./algorithms.js";
import { describeEndpoint, isOff, isOn, numberOf, valueOf, type Endpoint } from "./endpoint.js";
import { LoginError } from "./errors.js";
import { identitiesOf, type Identity } from "./identities.js";
import { keyTypeOf, sizeFault } from "./public-key.js";
import type { Ask } from "./terminal.js";

const METHODS = "publickey,keyboard-interactive,password";
const REFUSED = "the server does not accept it";
const SIGNED = "accepted, but not enough";
const RSA_HASHES: Record<string, SigningRequestOptions> = {
  "ssh-rsa": { hash: "sha1" },
  "rsa-sha2-256": { hash: "sha256" },
  "rsa-sha2-512": { hash: "sha512" },
};

type Attempts = AsyncIterable<AnyAuthMethod> | Iterable<AnyAuthMethod>;

/** Tries each way to log in that the server takes, and keeps why each one failed. */
export class Login {
  /** The way that is being tried, and so in the end the one that worked. */
  method = "no authentication";
  private offered: readonly string[] = [];
  private allowed: readonly string[] = [];
  private readonly notes = new Set<string>();
  private hint: string | undefined;
  private key: { outcome: string; algorithm?: string | undefined } = { outcome: REFUSED };
  private readonly attempts = this.allAttempts();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly ask: Ask,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** `offered` is what the server says can still be tried. Throws when nothing is left. */
  async next(offered: readonly string[] | null): Promise<AnyAuthMethod> {
    this.offered = offered ?? [];
    const { value } = await this.attempts.next();
    if (value) return value;
    throw this.failure(`it takes ${withoutControls(this.offered.join(", "))}`);
  }

  /** The algorithm for the key that is being offered: ssh2's own, unless that is refused or off. */
  keyAlgorithm(proposed: string | undefined): string | undefined {
    if (proposed?.startsWith("rsa-sha2")) {
      const { allowed } = this;
      const other = allowed.find((algorithm) => keyTypeOf(algorithm) === "ssh-rsa");
      if (!allowed.includes(proposed)) this.key.algorithm ??= other;
    }
    return (this.key.algorithm ??= proposed);
  }

  failure(reason: string): LoginError {
    const { user, alias } = this.endpoint;
    const advice =
      this.hint ??
      `Check User and IdentityFile under \`Host ${alias}\` in ~/.ssh/config, ` +
        "and that the key is in that account's ~/.ssh/authorized_keys.";
    const hint = [...this.notes, advice].join("\n");
    return new LoginError(describeEndpoint(this.endpoint), user, reason, hint);
  }

  private async *allAttempts(): AsyncGenerator<AnyAuthMethod, undefined> {
    const { endpoint } = this;
    yield { type: "none", username: endpoint.user };
    const methods = valueOf(endpoint, "preferredauthentications") ?? METHODS;
    const ways: Record<string, [keyword: string, Attempts]> = {
      publickey: ["PubkeyAuthentication", this.keys()],
      "keyboard-interactive": ["KbdInteractiveAuthentication", this.dialogues()],
      password: ["PasswordAuthentication", this.passwords()],
    };
    for (const method of methods.split(",")) {
      const way = ways[method];
      if (!way || !this.offered.includes(method)) continue;
      const obstacle = this.obstacle(method, way[0]);
      if (obstacle) this.notes.add(`${method}: ${obstacle} in ~/.ssh/config rules it out`);
      else yield* way[1];
    }
  }

  /** The setting that forbids a method, if there is one. */
  private obstacle(method: string, keyword: string): string | undefined {
    if (isOff(this.endpoint, keyword.toLowerCase())) return `\`${keyword} no\``;
    if (method === "publickey") return undefined;
    if (isOn(this.endpoint, "batchmode")) return "`BatchMode yes`";
    return this.prompts() === 0 ? "`NumberOfPasswordPrompts 0`" : undefined;
  }

  private prompts(): number {
    return numberOf(this.endpoint, "numberofpasswordprompts");
  }

  // Every key goes through ssh2's agent interface, the only one that lets the signature be late
  // (for a passphrase) or refused (ssh2 falls back on SHA-1 by itself).
  private async *keys(): AsyncGenerator<AnyAuthMethod> {
    const { endpoint, notes } = this;
    try {
      this.allowed = allowedAlgorithms(endpoint, "userKey");
    } catch (error) {
      notes.add(messageOf(error));
      return;
    }
    for await (const identity of identitiesOf(endpoint, this.ask, (text) => notes.add(text))) {
      const fault = sizeFault(endpoint, identity.key.getPublicSSH());
      if (fault) {
        notes.add(`${identity.label}: it ${fault}`);
        continue;
      }
      this.method = identity.label;
      this.key = { outcome: REFUSED };
      yield this.offer(identity);
      if (this.key.outcome === REFUSED && this.key.algorithm?.startsWith("rsa-sha2")) {
        this.key = { outcome: REFUSED, algorithm: "ssh-rsa" };
        yield this.offer(identity);
      }
      notes.add(`${identity.label}: ${this.key.outcome}`);
      // ssh2 drops the server's answer to an agent's key, and with it the methods that must follow.
      if (this.key.outcome === SIGNED) yield { type: "none", username: endpoint.user };
      if (!this.offered.includes("publickey")) return;
    }
  }

  private offer(identity: Identity): AnyAuthMethod {
    const { endpoint, key } = this;
    const sign: Identity["sign"] = async (data, options) => {
      try {
        const algorithm = key.algorithm ?? identity.key.type;
        if (!this.allowed.includes(algorithm)) {
          this.hint = howToAllow(endpoint, "userKey", algorithm);
          throw new Error(`it needs ${algorithm} signatures, which are not enabled`);
        }
        const signature = await identity.sign(data, RSA_HASHES[algorithm] ?? options);
        key.outcome = SIGNED;
        return signature;
      } catch (error) {
        key.outcome = messageOf(error);
        throw error;
      }
    };
    return { type: "agent", username: endpoint.user, agent: new OneKey({ ...identity, sign }) };
  }

  private *dialogues(): Generator<AnyAuthMethod> {
    for (let tries = 0, answered = true; answered && tries < this.prompts(); tries++) {
      answered = false;
      this.method = "keyboard-interactive";
      yield {
        type: "keyboard-interactive",
        username: this.endpoint.user,
        prompt: (name, instructions, _language, prompts, finish) => {
          this.converse([name, instructions], prompts)
            .then((answers) => {
              answered = answers !== undefined;
              finish(answers ?? prompts.map(() => ""));
            })
            .catch(this.fail);
        },
      };
      if (answered) this.notes.add("keyboard-interactive: the answers were refused");
    }
  }

  private async converse(heading: string[], prompts: Prompt[]): Promise<string[] | undefined> {
    const answers: string[] = [];
    for (const { prompt, echo } of prompts) {
      const lines = [...heading.splice(0).filter(Boolean), `(${this.account()}) ${prompt}`];
      const answer = await this.ask(lines.join("\n"), echo);
      if (answer === undefined) {
        this.notes.add("keyboard-interactive: its questions need a terminal");
        return undefined;
      }
      answers.push(answer);
    }
    return answers;
  }

  private async *passwords(): AsyncGenerator<AnyAuthMethod> {
    for (let tries = 0; tries < this.prompts(); tries++) {
      const password = await this.ask(`Password for ${this.account()}: `);
      if (password === undefined) {
        this.notes.add("password: asking for it needs a terminal");
        return;
      }
      this.method = "password";
      yield { type: "password", username: this.endpoint.user, password };
      this.notes.add("password: it was refused");
    }
  }

  private account(): string {
    return `${this.endpoint.user}@${this.endpoint.alias}`;
  }
}

class OneKey extends ssh2.BaseAgent<ParsedKey> {
  constructor(private readonly identity: Identity) {
    super();
  }

  getIdentities(done: IdentityCallback<ParsedKey>): void {
    done(null, [this.identity.key]);
  }

  sign(
    _key: ParsedKey,
    data: Buffer,
    options: SigningRequestOptions | SignCallback,
    done?: SignCallback,
  ): void {
    this.identity.sign(data, options as SigningRequestOptions).then(
      (signature) => done?.(null, signature),
      (error: Error) => done?.(new Error(error.message)),
    );
  }
}
