import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { UsageError } from "../../../src/base/errors.js";
import { findHost } from "../../../src/catalog/open.js";
import { allowedAlgorithms } from "../../../src/hosts/ssh/algorithms.js";
import { isSshAlias, sshAliases } from "../../../src/hosts/ssh/config-file.js";
import { connectSeconds, resolveEndpoint } from "../../../src/hosts/ssh/endpoint.js";
import { findRoute } from "../../../src/hosts/ssh/route.js";
import { expandPath, pathsOf } from "../../../src/hosts/ssh/tokens.js";
import { splitWords } from "../../../src/hosts/ssh/words.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { failureOf, never, useHome } from "./support/client.js";
import { ssh } from "./support/openssh.js";

const useConfig = (text, files) => useHome({ ".ssh/config": text, ...files });
const resolve = (address = "indy") => resolveEndpoint(address, {}, never);
const printed = async (keyword, name = "indy") =>
  new RegExp(`^${keyword} (.*)`, "m").exec((await ssh(["-G", name])).stdout)?.[1];

test("indy? does not match indy", async () => {
  useConfig("Host indy?\nPort 7\n");
  expect([isSshAlias("indy"), (await resolve("indy")).port]).toEqual([false, 22]);
  expect([isSshAlias("indy2"), (await resolve("indy2")).port]).toEqual([true, 7]);
});

test("a name is a host just when ssh applies a Host line to it", async () => {
  const home = useHome({});
  const text = (...units) =>
    fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 3 });
  const pattern = fc.tuple(fc.constantFrom("", "", "!"), text("a", "a", "A", "?", "*", ".", ","));
  const patterns = fc.array(
    pattern.map((parts) => parts.join("")).filter((each) => each !== "*"),
    { minLength: 1, maxLength: 3 },
  );
  const start = fc.constantFrom("Host ", "host=", "\tHOST = ");
  const property = fc.asyncProperty(start, patterns, text("a", "b"), async (host, list, name) => {
    writeFiles(home, { ".ssh/config": `${host}${list.join(" ")} # b\r\nPort 7\n` });
    expect(isSshAlias(name)).toBe((await printed("port", name)) === "7");
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("words are split as ssh splits them", async () => {
  const home = useHome({});
  const unit = fc.constantFrom(
    "a",
    "b",
    " ",
    '"c d"',
    "'e\\\" f'",
    "\\ ",
    "\\a",
    "\\\\",
    "\\'",
    "#",
  );
  const property = fc.asyncProperty(fc.string({ unit, maxLength: 8 }), async (rest) => {
    writeFiles(home, { ".ssh/config": `SendEnv -* x${rest}z\n` });
    const { stdout } = await ssh(["-G", "-F", `${home}/.ssh/config`, "indy"]);
    expect(splitWords(`x${rest}z`, { comments: true })).toEqual(stdout.match(/(?<=^sendenv ).*/gm));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("any text gives settings, or an error that names the file", async () => {
  const home = useHome({});
  const word = fc.constantFrom(
    ...`Host Match Include Port all * !a a = " # config ( [ ~`.split(" "),
  );
  const line = fc.array(word, { maxLength: 3 }).map((words) => words.join(" "));
  const property = fc.asyncProperty(fc.array(line, { maxLength: 3 }), async (lines) => {
    writeFiles(home, { ".ssh/config": lines.join("\n") });
    sshAliases();
    await resolve("a").catch((error) => {
      expect(error).toBeInstanceOf(UsageError);
      expect(`${error.message} ${error.hint}`).toContain("/.ssh");
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the settings are ssh's own, from the user's file and then the system's", async () => {
  useConfig("User me\nConnectTimeout 2m\nHost other\nPort 7\n");
  const endpoint = await resolve();
  expect(connectSeconds(endpoint)).toBe(120);
  // Debian's /etc/ssh/ssh_config sets the first two.
  for (const keyword of ["hashknownhosts", "sendenv", "kexalgorithms", "port"]) {
    expect(endpoint.settings.get(keyword)?.[0]).toBe(await printed(keyword));
  }
});

test("Match exec decides the route, and a daemon that it starts holds nothing up", async () => {
  const home = useConfig(
    `Match originalhost indy exec "sleep 1000 & echo $! >>~/pids; test -e ~/away"\nProxyJump gate\n`,
  );
  const hops = async () => (await findRoute("indy", false, never)).map(({ alias }) => alias);
  onTestFinished(() => {
    for (const pid of readFileSync(`${home}/pids`, "utf8").match(/\d+/g)) process.kill(Number(pid));
  });
  expect(isSshAlias("indy")).toBe(true);
  expect(await hops()).toEqual(["indy"]);
  writeFiles(home, { away: "" });
  expect(await hops()).toEqual(["gate", "indy"]);
});

test("in a chain of jump hosts, only the first has its own", async () => {
  useConfig(
    "Host indy\nProxyJump a,ssh://u@b:3,%h-gate\nHost a\nProxyJump [::1]:4\n" +
      "Host b\nProxyJump unused\nHost *-gate\nProxyCommand unused\nHost *\nUser me\n",
  );
  const route = await findRoute("you@indy", true, never);
  expect(route.map(({ user, host, port, legacy }) => `${user}@${host} ${port} ${legacy}`)).toEqual([
    ...["me@::1 4 false", "me@a 22 false", "u@b 3 false", "me@indy-gate 22 false"],
    "you@indy 22 true",
  ]);
});

test.each([
  ["Host indy\nProxyJump a\nHost a\nProxyJump indy", /goes round in a circle[^]*ProxyJump none/],
  ["ProxyJump gate", /jumphost loop[^]*ProxyJump none/],
  ["Include config", /Include .* goes round in a circle/],
  ["\nCiphers +blowfish-cbc", /\.ssh\/config line 2: .*blowfish-cbc[^]*`legacy: true`/],
  ["Include marked", /marked: line 1[^]*byte order mark/],
  ["Prot 22", /\.ssh\/config: line 1: .*prot[^]*ssh -G indy/],
])("%j is refused with its cause", async (text, message) => {
  useConfig(text, { ".ssh/marked": "\ufeffPort 7" });
  expect(await failureOf(findRoute("indy", false, never))).toMatch(message);
});

test("a file that anyone may write is refused, as ssh refuses it", async () => {
  const file = path.join(useConfig("Port 7"), ".ssh/config");
  chmodSync(file, 0o666);
  expect(await failureOf(resolve())).toContain(`permissions on ${file}`);
});

test.each(["-V", "-l@indy", "me@-V", "[-V]", "a;b@indy"])("%s is no address", async (address) => {
  useConfig("");
  expect(await failureOf(resolve(address))).toContain("is not an SSH address");
});

test("without ssh, the error says what to install, and the other hosts need none", async () => {
  useConfig("Host indy\n");
  vi.stubEnv("PATH", scratch());
  expect(await findHost("wine")).toMatchObject({ kind: "wine" });
  expect(await findHost("indy")).toMatchObject({ kind: "ssh" });
  expect(await failureOf(resolve())).toMatch(/cannot run ssh[^]*openssh-client/);
});

test("paths keep their spaces, and ~ is HOME", async () => {
  const home = path.join(useHome({}), "a [b] %c");
  vi.stubEnv("HOME", home);
  writeFiles(home, {
    ".ssh/config": `Host other\nIdentityAgent /other\nHost indy\nIdentityAgent ~/agent
      UserKnownHostsFile "~/my hosts" %d/%h near "/far /away" \${HOME}/x`,
  });
  const endpoint = await resolve();
  expect(pathsOf(endpoint, "identityagent")).toEqual([`${home}/agent`]);
  expect(pathsOf(endpoint, "userknownhostsfile")).toEqual([
    ...[`${home}/my hosts`, `${home}/indy`, "near", "/far /away", `${home}/x`],
  ]);
  expect(pathsOf(await resolve("o2"), "userknownhostsfile")[0]).toBe(`${home}/.ssh/known_hosts`);
});

test("tokens are those of ssh, and one with no value is an error", async () => {
  const tokens = "/%%/%C/%d/%h/%i/%k/%L/%l/%n/%p/%r/${HOME}";
  useConfig(`HostName %h.example\nUser me\nPort 7\nHostKeyAlias Key\nControlPath ${tokens}`);
  const endpoint = await resolve();
  expect(expandPath(endpoint, tokens)).toBe(await printed("controlpath"));
  expect(() => expandPath(endpoint, "%z")).toThrow("%z has no value");
  expect(() => expandPath(endpoint, "${XTC_UNSET}")).toThrow("${XTC_UNSET} has no value");
});

test("an old algorithm among the defaults of an older ssh is not enabled", async () => {
  useConfig("Host o2\nHostKeyAlgorithms +ssh-rsa\n");
  const settings = new Map([["hostkeyalgorithms", ["ssh-ed25519,ssh-rsa"]]]);
  const allowed = async (name) =>
    allowedAlgorithms({ ...(await resolve(name)), settings }, "serverHostKey");
  expect(await allowed("indy")).toEqual(["ssh-ed25519"]);
  expect(await allowed("o2")).toEqual(["ssh-ed25519", "ssh-rsa"]);
});
