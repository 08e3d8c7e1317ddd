import type { Duplex } from "node:stream";
import ssh2, { type Algorithms, type ClientChannel, type ClientErrorExtensions } from "ssh2";
import { messageOf, WorkError } from "../../base/errors.js";
import { withoutControls } from "../../base/text.js";
import { allowedAlgorithms, noCommonAlgorithm, type FamilyName } from "./algorithms.js";
import {
  connectSeconds,
  describeEndpoint,
  numberOf,
  secondsOf,
  type Endpoint,
} from "./endpoint.js";
import { unreachable } from "./errors.js";
import { HostKeyCheck } from "./host-key.js";
import { chooseKeyAlgorithm } from "./key-algorithm.js";
import type { RemoteLink } from "./link.js";
import { Login } from "./login.js";
import { limitKeyUse } from "./rekey.js";
import { askerFor } from "./terminal.js";

const LOGIN_SECONDS = 600;
const EXEC_TRIES = 10;
const KEEPALIVE = { seconds: 30, count: 3 };

// ssh2 tells what a server offers only in its debugging output.
const offerTitles: Record<string, FamilyName> = {
  "KEX method": "kex",
  "Host key format": "serverHostKey",
  cipher: "cipher",
  MAC: "hmac",
};

/** The bytes to and from a server. */
export interface Transport {
  stream: Duplex;
  /** The IP address of a server that is reached with no proxy. */
  address?: string | undefined;
  close(): void;
}

/** A logged-in ssh2 client, with its events turned into promises and explained errors. */
export class Connection implements RemoteLink {
  /** The server's software and the algorithms in use, once they are agreed. */
  server: string | undefined;
  private readonly client = new ssh2.Client();
  private readonly ended = new AbortController();
  private readonly login: Login;
  private software: string | undefined;
  private offer: { family: FamilyName; algorithms: string[] } | undefined;
  private loggedIn = false;

  constructor(
    readonly endpoint: Endpoint,
    private readonly transport: Transport,
  ) {
    const ask = askerFor(endpoint, this.ended.signal);
    this.login = new Login(endpoint, ask, (error) => this.end(error));
    // ssh2 may report several errors for one fault, and goes on by itself after an agent's.
    this.client.on("error", (error) => error.level === "agent" || this.end(this.explain(error)));
    // These come ahead of ssh2's own listener, which closes the channels as if the server had.
    for (const event of ["end", "close"]) {
      transport.stream.on(event, () => this.end(this.explain(new Error("the far side closed it"))));
    }
    transport.stream.on("error", (error) => this.end(this.explain(error)));
  }

  /** Aborts, with the reason, when the connection is lost or closed. */
  get lost(): AbortSignal {
    return this.ended.signal;
  }

  get method(): string {
    return this.login.method;
  }

  /**
   * When a command ends, Dropbear closes each channel whose command has yet to arrive. It then
   * starts that command all the same, and aborts at its first output, which ends the connection.
   */
  get overlapsCommands(): boolean {
    return !this.software?.startsWith("dropbear");
  }

  /** Checks the host key and logs in. */
  async open(signal: AbortSignal): Promise<void> {
    const seconds = connectSeconds(this.endpoint);
    const silence = setTimeout(() => {
      if (!this.software) this.end(this.explain(new Error(`no answer in ${seconds} s`)));
    }, seconds * 1000);
    const interrupt = (): void => this.end(signal.reason);
    signal.addEventListener("abort", interrupt);
    try {
      signal.throwIfAborted();
      const hostKey = new HostKeyCheck(this.endpoint, this.transport.address, this.lost);
      const keyTypes = await hostKey.prefer(allowedAlgorithms(this.endpoint, "serverHostKey"));
      await this.request<undefined>((done) => {
        this.client.once("ready", () => done(undefined, undefined));
        this.start(hostKey, keyTypes);
      });
      this.loggedIn = true;
      limitKeyUse(this.client, this.transport.stream, this.endpoint, this.lost);
    } catch (error) {
      this.end(error);
      throw error;
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", interrupt);
    }
  }

  /** A refusal is tried again: a kill must overlap its victim, even on Dropbear. */
  exec(command: string, tries = EXEC_TRIES): Promise<ClientChannel> {
    return this.request<ClientChannel>((done) => this.client.exec(command, done)).catch((error) => {
      this.lost.throwIfAborted();
      if (tries > 1) return this.exec(command, tries - 1);
      throw new WorkError(
        "remote-failed",
        `${this.endpoint.alias} will not run a command: ${messageOf(error)}`,
        {
          hint: "The account must be allowed to run commands, and sshd's MaxSessions must be 8 or more.",
          cause: error,
        },
      );
    });
  }

  /** A way to a further server, through this one. */
  forward({ host, port }: Endpoint): Promise<ClientChannel> {
    return this.request((done) => this.client.forwardOut("127.0.0.1", 0, host, port, done));
  }

  close(reason = `the connection to ${this.endpoint.alias} is closed`): void {
    this.end(new WorkError("ssh-lost", reason));
  }

  private start(hostKey: HostKeyCheck, keyTypes: string[]): void {
    const { endpoint, client } = this;
    const end = (error: unknown): void => this.end(error);
    client.on("handshake", ({ kex, serverHostKey, cs }) => {
      hostKey.proven();
      this.server = `${this.software}; ${kex}, ${serverHostKey}, ${cs.cipher}`;
    });
    client.on("change password", () => end(this.login.failure("its password has expired")));
    client.connect({
      sock: this.transport.stream,
      username: endpoint.user,
      algorithms: {
        kex: allowedAlgorithms(endpoint, "kex"),
        serverHostKey: keyTypes,
        cipher: allowedAlgorithms(endpoint, "cipher"),
        hmac: allowedAlgorithms(endpoint, "hmac"),
      } as Algorithms,
      // Neither callback may return a promise, which ssh2 would take for the answer.
      hostVerifier: (key: Buffer, answer: (trusted: boolean) => void): true | undefined => {
        // When keys are renewed, ssh2 garbles the data that is sent while it awaits an answer.
        if (hostKey.isAccepted(key)) return true;
        hostKey
          .verify(key)
          .then(() => answer(true))
          .catch(end);
        return undefined;
      },
      authHandler: (offered, _partly, attempt): void => {
        this.login.next(offered).then(attempt).catch(end);
      },
      // This one runs on while the user types, so ConnectTimeout has a timer of its own.
      readyTimeout: (connectSeconds(endpoint) + LOGIN_SECONDS) * 1000,
      keepaliveInterval: secondsOf(endpoint, "serveraliveinterval", KEEPALIVE.seconds) * 1000,
      keepaliveCountMax: numberOf(endpoint, "serveralivecountmax") || KEEPALIVE.count,
      debug: (line) => this.server ?? this.overhear(line),
    });
    chooseKeyAlgorithm(client, (proposed) => this.login.keyAlgorithm(proposed));
  }

  private overhear(line: string): void {
    this.software ??= /^Remote ident: .SSH-[\d.]+-([ -~]*).$/.exec(line)?.[1];
    const [, title = "", list = ""] = /\(remote\) (?:.->. )?([\w ]+): (.*)/.exec(line) ?? [];
    const family = offerTitles[title];
    if (family) this.offer = { family, algorithms: list.split(",") };
  }

  /** One of ssh2's calls. They throw when there is no connection, and may never call back. */
  private request<T>(
    call: (done: (error: Error | undefined, value: T) => void) => void,
  ): Promise<T> {
    const { lost } = this;
    let fail = (): void => undefined;
    return new Promise<T>((resolve, reject) => {
      lost.throwIfAborted();
      fail = () => reject(lost.reason as Error);
      lost.addEventListener("abort", fail);
      try {
        call((error, value) => (error ? reject(error) : resolve(value)));
      } catch (error) {
        // ssh2 may see that the stream has ended before the stream's own event arrives.
        if (messageOf(error) !== "Not connected") throw error;
        this.end(this.explain(new Error("the far side closed it")));
      }
    }).finally(() => lost.removeEventListener("abort", fail));
  }

  private explain(error: Error & ClientErrorExtensions): WorkError {
    const { endpoint, offer } = this;
    const where = describeEndpoint(endpoint);
    const reason = withoutControls(error.message);
    if (this.loggedIn)
      return new WorkError("ssh-lost", `the connection to ${where} was lost: ${reason}`, {
        cause: error,
      });
    if (this.server) return this.login.failure(reason);
    if (offer && reason.includes("no matching")) {
      return noCommonAlgorithm(endpoint, offer.family, offer.algorithms);
    }
    return unreachable(where, reason, error);
  }

  // ssh2's end() waits for a server that may be dead, and its destroy() does nothing after end().
  private end(reason: unknown): void {
    if (this.lost.aborted) return;
    this.ended.abort(reason);
    this.client.end();
    this.transport.close();
  }
}
