import { describe, expect, test, vi } from "vitest";
import { withShell } from "../../../src/catalog/ssh.js";
import { families } from "../../../src/hosts/ssh/algorithms.js";
import {
  failureOf,
  never,
  runScript,
  serverForTest,
  useOctane,
  useServer,
} from "./support/client.js";
import { makeKey } from "./support/server.js";

const agreed = () =>
  withShell("octane", never, async (shell) => {
    expect((await shell.run("exit 5")).status).toBe(5);
    return shell.connection.server;
  });

describe("a server that has only diffie-hellman-group1-sha1, ssh-rsa and CBC", () => {
  const server = useServer({ kind: "legacy" });

  test("is refused, and the error names legacy: true, which then connects", async () => {
    useOctane(server);
    const failure = await failureOf(runScript(":"));
    expect(failure).toContain("only diffie-hellman-group1-sha1");
    expect(failure).toContain("`legacy: true`");

    useOctane(server, { host: { legacy: true } });
    expect(await agreed()).toContain("diffie-hellman-group1-sha1, ssh-rsa, aes128-cbc");
  });

  test("needs nothing more than the lines that ssh itself needs", async () => {
    useOctane(server);
    for (const pair of Object.entries(server.env)) vi.stubEnv(...pair);
    expect(await agreed()).toContain("diffie-hellman-group1-sha1");
  });

  test("each further consent that it needs is named in turn", async () => {
    const lines = [];
    for (let step = 0; step < 4; step++) {
      useOctane(server, { lines: lines.join("\n") });
      lines.push(/put `(.*?)` under/.exec(await failureOf(runScript(":")))[1]);
    }
    expect(lines).toEqual([
      "KexAlgorithms +diffie-hellman-group1-sha1",
      "HostKeyAlgorithms +ssh-rsa",
      "Ciphers +aes128-cbc",
      "PubkeyAcceptedAlgorithms +ssh-rsa",
    ]);
    useOctane(server, { lines: lines.join("\n") });
    await agreed();
  });
});

const legacy = ["kex", "serverHostKey", "cipher", "hmac"].flatMap((name) =>
  families[name].legacy.map((algorithm) => [families[name].keywords[0], algorithm]),
);

test.each(legacy)("a real handshake completes with %s %s alone", async (keyword, algorithm) => {
  const keys = algorithm === "ssh-dss" ? ["dsa"] : [];
  const server = await serverForTest({ kind: "legacy", keys, sshd: { [keyword]: algorithm } });
  useOctane(server, { host: { legacy: true } });
  expect(await agreed()).toMatch(keyword === "MACs" ? /OpenSSH/ : algorithm);
});

test("a DSA user key logs in", async () => {
  const server = await serverForTest({
    kind: "legacy",
    sshd: { PubkeyAcceptedAlgorithms: "ssh-dss" },
  });
  const key = `${server.folder}/dsa`;
  server.authorize(await makeKey(key, "dsa"));
  useOctane(server, { lines: `IdentityFile "${key}"`, host: { legacy: true } });
  await agreed();
});
