import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import path from "node:path";
import { execa } from "execa";
import fc from "fast-check";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { resolveEndpoint } from "../../../src/hosts/ssh/endpoint.js";
import { HostKeyCheck } from "../../../src/hosts/ssh/host-key.js";
import { knownKeys } from "../../../src/hosts/ssh/known-hosts.js";
import { connect as logIn, findRoute } from "../../../src/hosts/ssh/route.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";
import {
  atTerminal,
  failureOf,
  never,
  runScript,
  serverForTest,
  useHome,
  useOctane,
  useServer,
} from "./support/client.js";
import { startMock } from "./support/mock.js";
import { asAccountHome, ssh } from "./support/openssh.js";
import { makeKey } from "./support/server.js";

const DOCTOR = ["doctor", "--host", "octane"];
const IN = /^logged in$/;

const server = useServer({
  kind: "openssh",
  keys: ["rsa"],
  sshd: { KexAlgorithms: "curve25519-sha256" },
});

/** What the words in capitals stand for, in the cases below. */
const values = {};

beforeAll(async () => {
  const at = (name) => path.join(server.folder, name);
  server.authorize(await makeKey(at("rsa"), "rsa"));
  const other = await makeKey(at("other"), "ed25519");
  for (const name of ["host_ed25519", "other"]) {
    await execa("ssh-keygen", ["-k", "-f", at(`${name}.krl`), at(`${name}.pub`)]);
  }
  await execa("ssh-keygen", ["-s", at("other"), "-I", "id", "-h", at("host_ed25519.pub")]);
  const key = readFileSync(at("host_ed25519.pub"), "utf8").trim();
  const name = `[127.0.0.1]:${server.port}`;
  writeFiles(server.folder, {
    list: `# Stolen.\n${other}\n${key}\n`,
    damaged: `${other}\nssh-ed25519 AAAA\n`,
    cut: `${key.slice(0, 52)}\n`,
    "damaged.krl": "SSHKRL\n\0x",
    print: `#!/bin/sh\ntest "$1" = "a b" && echo "$2 $3"\n`,
  });
  Object.assign(values, { DIR: server.folder, NAME: name, KEY: key, OTHER: other });
});

const fill = (text) => text.replace(/\b(DIR|NAME|KEY|OTHER)\b/g, (word) => values[word]);

function useCase(lines, knownHosts = server.knownHosts) {
  // ssh would rewrite known_hosts, and a named key is to be the only one.
  const section = `UpdateHostKeys no\n${server.section}`;
  const own = lines.includes("IdentityFile") ? section.replace(/IdentityFile.*/, "") : section;
  return useOctane(
    { section: own, knownHosts: fill(knownHosts) },
    { lines: fill(lines), files: { ".ssh/second": server.knownHosts } },
  );
}

async function outcome({ legacy = false } = {}) {
  try {
    (await logIn(await findRoute("octane", legacy, never), never)).close();
    return "logged in";
  } catch (error) {
    return `${error.message}\n${error.hint}`;
  }
}

const NEW = "StrictHostKeyChecking accept-new";

test.each([
  ["StrictHostKeyChecking true", "", /is not known\nStrictHostKeyChecking forbids/],
  ["StrictHostKeyChecking false", "", IN],
  ["BatchMode true", "", /is not known\nBatchMode forbids/],
  [`${NEW}\nUserKnownHostsFile none`, "", /UserKnownHostsFile none/],
  [`${NEW}\nUserKnownHostsFile /dev/null`, "NAME OTHER", IN],
  ["UserKnownHostsFile ~/none ~/.ssh/second", "", IN],
  ["GlobalKnownHostsFile DIR", undefined, IN],
  ["GlobalKnownHostsFile DIR/client/.ssh/known_hosts", "", IN],
  ["HostKeyAlias Octane", "octane KEY", IN],
  ["HostKeyAlias octane", "NAME KEY\n127.0.0.1 KEY", /is not known/],
  ["NoHostAuthenticationForLocalhost yes", "NAME OTHER", IN],
  ["FingerprintHash md5", "", /MD5(:\w\w){16}, is not known/],
  ["", "127.0.0.1 KEY", IN],
  ["", "127.0.0.1 KEY\nNAME OTHER", /has changed/],
  ["", "[127.0.0.?]:* KEY", IN],
  ["", "[127.0.0.1?]:* KEY", /is not known/],
  ["", "*,!NAME,!127.0.0.1 KEY", /is not known/],
  ["", "@revokd NAME KEY\n@cert-authority NAME KEY", /is not known/],
  ["", "NAME KEY\n@revoked * KEY", /is revoked by .*known_hosts:2/],
  ["RevokedHostKeys DIR/list", undefined, /is revoked by .*list:3/],
  ["RevokedHostKeys DIR/host_ed25519-cert.pub", undefined, /is revoked by .*cert.pub:1/],
  ["RevokedHostKeys DIR/host_ed25519.krl", undefined, /is revoked by .*krl/],
  ["RevokedHostKeys DIR/other.pub", undefined, IN],
  ["RevokedHostKeys DIR/other.krl", undefined, IN],
  ["RevokedHostKeys DIR/absent", undefined, /cannot check RevokedHostKeys: .*absent/],
  ["RevokedHostKeys DIR/damaged", undefined, /damaged:2: this is not a public key/],
  ["RevokedHostKeys DIR/cut", undefined, /cut:1: this is not a public key/],
  ["RevokedHostKeys DIR/damaged.krl", undefined, /cannot check RevokedHostKeys: .*krl/],
  ["KnownHostsCommand /bin/sh DIR/print 'a b' %H \"%t %K\"", "", IN],
  [`${NEW}\nKnownHostsCommand /bin/echo %H OTHER`, "", /has changed: KnownHostsCommand:1/],
  ["KnownHostsCommand /bin/false", undefined, /KnownHostsCommand .* failed: status 1/],
  ["HostKeyAlgorithms rsa-sha2-256", undefined, IN],
  ["HostKeyAlgorithms rsa-sha2-256\nRequiredRSASize 1025", undefined, /host key .* 1024 bits/],
  ["IdentityFile DIR/rsa\nRequiredRSASize 2048", undefined, /rsa: it has 1024 bits/],
  ["IdentityFile DIR/rsa\nPubkeyAcceptedAlgorithms rsa-sha2-512", undefined, IN],
  ["PubkeyAcceptedAlgorithms -ssh-ed25519", undefined, /ssh-ed25519 signatures/],
  ["PubkeyAcceptedAlgorithms sk-*", undefined, /log in[^]*leave no user key algorithm/],
  ["PubkeyAuthentication false", undefined, /`PubkeyAuthentication no`/],
  ["PreferredAuthentications hostbased", undefined, /cannot log in/],
  ["AddressFamily inet6", undefined, /asks for IPv6/],
  ["BindInterface absent0", undefined, /`BindInterface absent0` has no address/],
  ["ProxyCommand /bin/false\nProxyUseFdpass yes", undefined, /`ProxyUseFdpass yes`/],
])("%j with known_hosts %j ends as it does for ssh", async (lines, knownHosts, expected) => {
  vi.stubEnv("SHELL", "/bin/sh");
  useCase(lines, knownHosts);
  expect(await outcome()).toMatch(expected);
  useCase(lines, knownHosts);
  const { exitCode, stderr } = await ssh(["octane", "exit 5"]);
  expect(exitCode, stderr).toBe(expected === IN ? 5 : 255);
});

test("known_hosts lines match the names that they match for ssh-keygen", async () => {
  const file = path.join(scratch(), "known_hosts");
  const unit = fc.constantFrom("a", "a", "A", "b", "?", "*", ",", "!", ".", "[a]:2");
  const marker = fc.constantFrom("", "", " ", "@revoked ", "@other ", "#");
  const key = fc.constantFrom(values.KEY, values.KEY, values.KEY.slice(0, 52), "ssh-rsa AAAA", "");
  const line = fc.tuple(marker, fc.string({ unit, minLength: 1, maxLength: 4 }), key);
  const name = fc.constantFrom("a", "aa", "ab", "a.b", "[a]:2");
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 40 }),
    name,
    async (lines, host) => {
      const text = lines.map(([start, hosts, rest]) => `${start}${hosts} ${rest}\n`).join("");
      writeFiles(path.dirname(file), { known_hosts: text });
      const { stdout } = await execa("ssh-keygen", ["-lF", host, "-f", file], { reject: false });
      const found = (stdout.match(/(?<=found: line )\d+/g) ?? []).map(Number);
      expect(knownKeys([file], host).map((known) => known.line)).toEqual(found);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

// Debian's /etc/ssh/ssh_config has HashKnownHosts, which applies where the user's file is silent.
test.each([
  ["", true],
  ["", false],
  ["HashKnownHosts true", false],
  ["HashKnownHosts false", true],
])("with %j a new key is recorded as by ssh (HOME is the account's: %s)", async (lines, isOwn) => {
  const start = async (run) => {
    const home = useCase(`${NEW}\n${lines}`, "");
    await run();
    return readFileSync(`${home}/.ssh/known_hosts`, "utf8").slice(0, 3);
  };
  const recorded = await start(() => xtc(DOCTOR, { env: isOwn ? asAccountHome() : {} }));
  expect(recorded).not.toBe("");
  expect(recorded).toBe(await start(() => ssh(["octane", ":"])));
});

test.each([
  ["IdentityFile none\nPasswordAuthentication false", "", /`PasswordAuthentication no`/],
  ["IdentityFile none\nNumberOfPasswordPrompts 0", "", /`NumberOfPasswordPrompts 0`/],
  ["IdentityFile none\nNumberOfPasswordPrompts 1", "wrong\r", /password: it was refused/],
  ["StrictHostKeyChecking true\nHostKeyAlias new", "", /is not known/],
])("at a terminal, %j asks no more than it allows", async (lines, answer, message) => {
  useCase(lines);
  const question = /Password for|\(yes\/no\)/g;
  const dialogue = [answer, "\r", "\r"].map((typed) => [/: $|\? $/, typed || "\r"]);
  const { screen } = await atTerminal(DOCTOR, dialogue);
  expect(screen).toMatch(message);
  expect(screen.match(question) ?? []).toHaveLength(answer ? 1 : 0);
});

test("the ProxyJump under a Match exec that holds is taken, as ssh takes it", async () => {
  const gate = await serverForTest({ kind: "openssh" });
  for (const [command, jumps] of [
    ["false", 0],
    ["test %n = octane", 2],
  ]) {
    useHome({
      ".ssh/config": `Match originalhost octane exec "${command}"\nProxyJump gate
        Host octane\n${server.section}Host gate\n${gate.section}`,
      ".ssh/known_hosts": server.knownHosts + gate.knownHosts,
    });
    expect(await outcome()).toMatch(IN);
    expect((await ssh(["octane", "exit 5"])).exitCode).toBe(5);
    expect(gate.connections()).toBe(jumps);
  }
});

test("IdentityAgent names the agent, and IdentitiesOnly leaves out its other keys", async () => {
  const socket = path.join(scratch(), "the agent");
  const agent = execa("ssh-agent", ["-D", "-a", socket], { reject: false });
  onTestFinished(() => void agent.kill());
  await vi.waitUntil(() => existsSync(socket), 60_000);
  await execa("ssh-add", [fill("DIR/rsa")], { env: { SSH_AUTH_SOCK: socket } });
  for (const [lines, works] of [
    ["IdentityFile DIR/other", true],
    ["IdentityFile DIR/other\nIdentitiesOnly true", false],
    ["IdentityFile DIR/rsa.pub\nIdentitiesOnly true", true],
  ]) {
    useCase(`${lines}\nIdentityAgent "${socket}"\nBatchMode yes`);
    expect([IN.test(await outcome()), !(await ssh(["octane", ":"])).failed]).toEqual([
      works,
      works,
    ]);
  }
});

test("CheckHostIP records the address too, and refuses another key for it", async () => {
  // ssh leaves loopback addresses out of this check, so no server here can show it.
  const home = useHome({ ".ssh/config": "CheckHostIP yes\nHashKnownHosts no" });
  const check = async (knownHosts) => {
    writeFiles(home, { ".ssh/known_hosts": fill(knownHosts) });
    const keys = new HostKeyCheck(await resolveEndpoint("indy", {}, never), "192.0.2.1", never);
    await keys.verify(Buffer.from(values.KEY.split(" ")[1], "base64"));
    keys.proven();
    return readFileSync(`${home}/.ssh/known_hosts`, "utf8");
  };
  expect(await check("indy KEY")).toMatch(/\n192.0.2.1 ssh-ed25519 /);
  expect(await failureOf(check("indy KEY\n192.0.2.1 OTHER"))).toMatch(/:2 holds[^]*-R 192.0.2.1/);
});

test("the connection starts from BindAddress", async () => {
  useCase("BindAddress 127.0.0.7");
  expect(String((await runScript("echo $SSH_CLIENT")).stdout)).toMatch(/^127.0.0.7 /);
});

test("ConnectionAttempts reaches a port that opens after the first try", async () => {
  const relay = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => undefined);
    near.pipe(far).pipe(near);
  });
  // The server's port is taken on 127.0.0.1 only, and that keeps others from taking it here.
  useCase("HostName 127.0.0.8\nHostKeyAlias NAME\nConnectionAttempts 100");
  const route = await findRoute("octane", false, never);
  const opening = setTimeout(() => relay.listen(server.port, "127.0.0.8"), 200);
  onTestFinished(() => void (clearTimeout(opening), relay.close()));
  (await logIn(route, never)).close();
});

test("ConnectTimeout ends the wait for a server that says nothing", async () => {
  const silent = createServer((socket) => socket.resume());
  await once(silent.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void silent.close());
  useCase(`Port ${silent.address().port}\nConnectTimeout 0m1s`);
  expect(await outcome()).toContain("no answer in 1 s");
});

test("an RSA host key of under 1024 bits, which ssh refuses, needs legacy: true", async () => {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 768 });
  const hostKey = privateKey.export({ type: "pkcs1", format: "pem" });
  useOctane(await startMock({ hostKey }));
  expect((await ssh(["octane", ":"])).stderr).toContain("Invalid key length");
  expect(await outcome()).toMatch(/has only 768 bits, which needs `legacy: true`/);
  expect(await outcome({ legacy: true })).toMatch(IN);
});

test.each([
  ["openssh", "RekeyLimit 64K", {}],
  ["dropbear", "RekeyLimit 64K", {}],
  ["openssh", "RekeyLimit default 1s", {}],
  ["openssh", "", { RekeyLimit: "256K" }],
])("with %s, %j and sshd's %j, keys are renewed and no data is lost", async (kind, lines, sshd) => {
  useOctane(await serverForTest({ kind, sshd }), { lines });
  const connection = await logIn(await findRoute("octane", false, never), never);
  onTestFinished(() => connection.close());
  const renewed = once(connection.client, "handshake", { signal: connection.lost });
  const channel = await connection.exec("cat");
  const sent = Buffer.alloc(3_000_000, "0123456789a");
  const [chunks] = await Promise.all([channel.end(sent).toArray(), renewed]);
  expect(Buffer.concat(chunks).subarray(-sent.length).equals(sent)).toBe(true);
});
