import { once } from "node:events";
import { connect, createServer } from "node:net";
import { PassThrough } from "node:stream";
import { execa } from "execa";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { shellQuote } from "../../../../src/base/process/shell.js";
import { withShell } from "../../../../src/catalog/ssh.js";
import { scratch } from "../../../support/scratch.js";
import { cli } from "../../../support/xtc.js";
import { clientEnvironment, startSshServer } from "./server.js";

export const never = new AbortController().signal;

/** A server for all the tests of a file or a describe block. */
export function useServer(options) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startSshServer(options)));
  afterAll(() => server.stop());
  return server;
}

export async function serverForTest(options) {
  const server = await startSshServer(options);
  onTestFinished(() => server.stop());
  return server;
}

/** Gives this test, and the programs that it starts, a home folder with these files. */
export function useHome(files) {
  const home = scratch(files);
  for (const pair of Object.entries(clientEnvironment(home))) vi.stubEnv(...pair);
  onTestFinished(() => vi.unstubAllEnvs());
  return home;
}

/** A home where `octane` is the server. `lines` come first in its section, and so win. */
export function useOctane(server, { lines = "", host, files } = {}) {
  return useHome({
    ".ssh/config": `Host octane\n${lines}\n${server.section}`,
    ".ssh/known_hosts": server.knownHosts,
    ...(host && hostsFile({ octane: { ssh: "octane", ...host } })),
    ...files,
  });
}

export function hostsFile(hosts) {
  return { ".config/xtc/xtc.yaml": JSON.stringify({ hosts }) };
}

export function runScript(script, options, name = "octane") {
  return withShell(name, never, (shell) => shell.run(script, options));
}

/** The message and hint of the error that a promise ends in. */
export function failureOf(promise) {
  return promise.then(
    () => Promise.reject(new Error("it did not fail")),
    (error) => `${error.message}\n${error.hint ?? ""}`,
  );
}

/** A stream, and a promise of its first line. */
export function firstLine() {
  const stream = new PassThrough();
  return { stream, line: once(stream, "data").then(([chunk]) => String(chunk).trim()) };
}

export async function isRunning(pid) {
  const { stdout } = await execa("ps", ["-o", "stat=", "-p", String(pid)], { reject: false });
  return /^[^Z]/.test(stdout);
}

/** A port that leads to a server's. Its connections can be cut, or made to go silent. */
export async function startRelay(server) {
  const sockets = [];
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: server.port, host: "127.0.0.1", noDelay: true });
    sockets.push(near, far);
    for (const socket of [near, far]) socket.on("error", () => undefined);
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => void (cut(), relay.close()));
  return {
    lines: `Port ${relay.address().port}\nHostKeyAlias [127.0.0.1]:${server.port}`,
    cut,
    freeze: () => sockets.forEach((socket) => socket.unpipe()),
  };
}

/** Runs xtc on a pseudo-terminal, typing each answer once its question has appeared. */
export async function atTerminal(args, dialogue) {
  const command = [process.execPath, cli, ...args].map(shellQuote).join(" ");
  const options = { reject: false, env: { SHELL: "/bin/sh" } };
  const child = execa("script", ["-qec", `exec ${command}`, "/dev/null"], options);
  const left = [...dialogue];
  let unread = "";
  child.stdout.on("data", (chunk) => {
    unread += chunk;
    if (!left[0]?.[0].test(unread)) return;
    unread = "";
    child.stdin.write(left.shift()[1]);
  });
  const { stdout, exitCode } = await child;
  return { screen: stdout, exitCode, unasked: left.length };
}
