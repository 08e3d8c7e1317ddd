import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { until } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";
import {
  atTerminal,
  failureOf,
  runScript,
  useHome,
  useOctane,
  useServer,
} from "./support/client.js";
import { startMock } from "./support/mock.js";
import { makeKey, PASSWORD } from "./support/server.js";

const DOCTOR = ["doctor", "--host", "octane"];
const works = async () => expect(String((await runScript("echo in")).stdout)).toBe("in\n");

describe.each(["openssh", "dropbear"])("logging in to %s", (kind) => {
  const server = useServer({ kind });
  /** A home whose only key is a new one, which the server accepts. */
  async function withNewKey(passphrase, lines = "") {
    const key = path.join(scratch(), "key");
    server.authorize(await makeKey(key, "ed25519", passphrase));
    const section = server.section.replace(/IdentityFile.*/, lines.replace("KEY", key));
    useOctane({ ...server, section });
    return key;
  }

  test("a passphrase is asked for until it is right, and never shown", async () => {
    await withNewKey("hush hush", "IdentityFile KEY");
    const answers = ["wrong one\r", "hush hush\r"].map((answer) => [
      /Passphrase for .*key: /,
      answer,
    ]);
    const { screen, unasked } = await atTerminal(DOCTOR, answers);
    expect(screen).toMatch(/ok +log in/);
    expect(screen).not.toMatch(/hush|wrong one/);
    expect(unasked).toBe(0);
  });

  test("without a terminal, a locked key is named with what to do", async () => {
    await withNewKey("hush hush", "IdentityFile KEY\nBatchMode yes");
    expect(await failureOf(runScript(":"))).toMatch(/key: it needs a passphrase; .*ssh-add/);
  });

  test("the agent's key is used", async () => {
    const key = await withNewKey("");
    const socket = path.join(scratch(), "agent");
    const agent = execa("ssh-agent", ["-D", "-a", socket], { reject: false });
    onTestFinished(() => void agent.kill());
    vi.stubEnv("SSH_AUTH_SOCK", socket);
    await until(async () => !(await execa("ssh-add", [key], { reject: false })).failed);
    await works();
  });

  test("a password is asked for, and never shown", async () => {
    await withNewKey("");
    const { screen } = await atTerminal(DOCTOR, [[/Password for irix@octane: /, `${PASSWORD}\r`]]);
    expect(screen).toMatch(/ok +log in +as irix, with password/);
    expect(screen).not.toContain(PASSWORD);
  });
});

test("keyboard-interactive questions are put to the user", async () => {
  const answers = [];
  const mock = await startMock({
    onScript: (channel) => channel.close(),
    onLogin(attempt) {
      if (attempt.method !== "keyboard-interactive")
        return attempt.reject(["keyboard-interactive"]);
      attempt.prompt([{ prompt: "Token: ", echo: false }], (given) => {
        answers.push(...given);
        attempt.accept();
      });
    },
  });
  useOctane(mock);
  const { screen } = await atTerminal(DOCTOR, [[/Token: /, "839201\r"]]);
  expect(answers).toEqual(["839201"]);
  expect(screen).toMatch(/ok +log in/);
  expect(screen).not.toContain("839201");
});

describe("host keys", () => {
  const server = useServer({ kind: "openssh", keys: ["ecdsa"] });
  const withKnownHosts = (text, lines) =>
    path.join(
      useOctane(server, { lines, files: { ".ssh/known_hosts": text } }),
      ".ssh/known_hosts",
    );

  test("a hashed entry counts, and so does the second of the server's keys alone", async () => {
    const file = withKnownHosts(`${server.knownHosts.split("\n")[1]}\n`);
    await execa("ssh-keygen", ["-H", "-f", file]);
    expect(readFileSync(file, "utf8")).toMatch(/^\|1\|.* ecdsa/);
    await works();
  });

  test("an unknown key is refused without a terminal, with the line to add", async () => {
    const file = withKnownHosts("");
    const { stdout, exitCode } = await xtc(DOCTOR, { stdin: "ignore" });
    expect(stdout).toContain("is not known");
    expect(stdout).toContain(server.knownHosts.split(" ")[2]);
    expect([exitCode, readFileSync(file, "utf8")]).toEqual([1, ""]);
  });

  test.each([
    ["yes", 1],
    ["no", 0],
  ])("at a terminal it is asked about, and %s records it %i times", async (answer, count) => {
    const file = withKnownHosts("", "HashKnownHosts yes");
    const { screen } = await atTerminal(DOCTOR, [[/SHA256:[^]*\(yes\/no\)\? /, `${answer}\r`]]);
    expect(/ok +connect/.test(screen)).toBe(count === 1);
    const name = `[127.0.0.1]:${server.port}`;
    const { stdout } = await execa("ssh-keygen", ["-F", name, "-f", file], { reject: false });
    expect(stdout.match(/^\|1\|/gm) ?? []).toHaveLength(count);
  });

  test("a changed key is refused whatever the settings, naming the line", async () => {
    const other = await makeKey(path.join(scratch(), "key"), "ed25519");
    const file = withKnownHosts(
      `# mine\n\n[127.0.0.1]:${server.port} ${other}\n`,
      "StrictHostKeyChecking no",
    );
    expect(await failureOf(runScript(":"))).toContain(`has changed: ${file}:3 holds another`);
  });

  test("a revoked key is refused", async () => {
    withKnownHosts(server.knownHosts + server.knownHosts.replace(/^\[/gm, "@revoked ["));
    expect(await failureOf(runScript(":"))).toMatch(/is revoked by .*known_hosts:3/);
  });

  test("files with a BOM, CRLF and other letter case mean the same", async () => {
    const dos = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const section = server.section.replace("HostName ", "HOSTNAME=");
    useHome({
      ".ssh/config": dos(`host octane\n\n${section}`),
      ".ssh/known_hosts": dos(server.knownHosts),
    });
    await works();
  });

  test("Include is followed, and the first value wins", async () => {
    const home = useHome({
      ".ssh/config": "Include hosts.d/*\nHost *\n  Port 1\n",
      ".ssh/hosts.d/sgi": `Host oct*\n${server.section}`,
    });
    writeFileSync(path.join(home, ".ssh/known_hosts"), server.knownHosts);
    await works();
  });
});

describe("ProxyJump", () => {
  const [gateway, server] = [useServer({ kind: "openssh" }), useServer({ kind: "dropbear" })];
  const through = (knownHosts) =>
    useHome({
      ".ssh/config": `Host octane\nProxyJump gateway\n${server.section}Host gateway\n${gateway.section}`,
      ".ssh/known_hosts": knownHosts,
    });

  test("leads through the gateway", async () => {
    through(gateway.knownHosts + server.knownHosts);
    await works();
    expect([gateway.connections(), server.connections()]).toEqual([1, 1]);
  });

  test("checks the gateway's key too", async () => {
    through(server.knownHosts);
    const { stdout } = await xtc(DOCTOR, { stdin: "ignore" });
    expect(stdout).toMatch(/the host key of gateway .* is not known/);
  });
});
