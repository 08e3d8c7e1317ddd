import { createHash, randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Readable, Writable } from "node:stream";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { withShell } from "../../../src/catalog/ssh.js";
import { AfterMarker } from "../../../src/hosts/ssh/marker.js";
import { upload } from "../../../src/hosts/ssh/upload.js";
import { scratch } from "../../support/scratch.js";
import {
  failureOf,
  firstLine,
  isRunning,
  never,
  runScript,
  serverForTest,
  startRelay,
  useOctane,
  useServer,
} from "./support/client.js";
import { startMock } from "./support/mock.js";

const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

describe.each(["legacy", "dropbear"])("on %s with tcsh, a banner and no SFTP", (kind) => {
  const server = useServer({ kind });
  const connect = (lines) => useOctane(server, { lines, host: { legacy: kind === "legacy" } });
  const send = (bytes, to) =>
    withShell("octane", never, (shell) => upload(shell, { bytes, to, executable: true }));

  test("a script's streams and status arrive without the banner", async () => {
    connect();
    const stdin = Readable.from([everyByte]);
    const result = await runScript("cat\necho 'oh no!' >&2\nexit 7", { stdin });
    expect(result).toEqual({ status: 7, stdout: everyByte, stderr: "oh no!\n" });
  });

  test("the remote tools are few, and refuse GNU options", async () => {
    connect();
    const { stdout } = await runScript("rm --force x; echo $?; mktemp; echo $?");
    expect(String(stdout)).toBe("2\n127\n");
  });

  test.each([
    ["all 256 byte values", everyByte],
    ["an empty file", Buffer.of()],
    ["more than a window's worth", randomBytes(5_000_000)],
  ])("uploads %s", async (_, bytes) => {
    connect();
    const to = path.join(scratch(), "new `folder`", 'it\'s "$here"!\n\\é');
    await send(bytes, to);
    expect(digest(readFileSync(to))).toBe(digest(bytes));
    expect(statSync(to).mode & 0o777).toBe(0o755);
    expect(readdirSync(path.dirname(to))).toHaveLength(1);
  });

  test.each([
    ["a damaged upload", "/usr/bin/tr Z Y", /arrived damaged/],
    ["a full disk", "/bin/cat >/dev/full", /the disk is full[^]*workdir/],
  ])("%s is named, and leaves the old file", async (_, cat, message) => {
    connect();
    server.setTools({ cat: `#!/bin/sh\nexec ${cat}\n` });
    onTestFinished(() => server.setTools({}));
    const folder = scratch({ file: "old" });
    const to = path.join(folder, "file");
    expect(await failureOf(send(Buffer.alloc(3_000_000, "Z"), to))).toMatch(message);
    expect(readdirSync(folder)).toEqual(["file"]);
    expect(readFileSync(to, "utf8")).toBe("old");
  });

  test("an abort kills the script's children, even one that ignores SIGTERM", async () => {
    connect();
    const [stop, { stream, line }] = [new AbortController(), firstLine()];
    const script = `/bin/sh -c 'trap "" 15; echo $$; exec sleep 600' & wait`;
    const running = runScript(script, { stdout: stream, signal: stop.signal });
    const pid = await line;
    stop.abort(new Error("enough"));
    await expect(running).rejects.toThrow("enough");
    await expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);
  });

  test("a slow reader holds the script back, and gets everything", async () => {
    connect();
    const folder = scratch({ big: Buffer.alloc(24_000_000) });
    let size = 0;
    let finishedEarly;
    const stdout = new Writable({
      write(chunk, _encoding, done) {
        size += chunk.length;
        if (size > chunk.length) return done();
        setTimeout(() => ((finishedEarly = readdirSync(folder).includes("end")), done()), 1000);
      },
    });
    await runScript(`cd ${folder}; cat big; : >end`, { stdout });
    expect({ size, finishedEarly }).toEqual({ size: 24_000_000, finishedEarly: false });
  });

  test("a reader that fails stops the script", async () => {
    connect();
    const stdout = new Writable({ write: (_chunk, _encoding, done) => done(new Error("full")) });
    await expect(runScript("cat /dev/zero", { stdout })).rejects.toThrow("full");
  });

  test("a dropped connection is named as such", async () => {
    const relay = await startRelay(server);
    connect(relay.lines);
    const { stream, line } = firstLine();
    void line.then(relay.cut);
    const running = runScript("echo on; cat", {
      stdout: stream,
      stdin: new Readable({ read() {} }),
    });
    expect(await failureOf(running)).toMatch(/the connection to octane .* was lost/);
  });

  test("a killed shell is never a result", async () => {
    connect();
    expect(await failureOf(runScript("kill -9 $$"))).toMatch("without an exit status");
  });
});

test("on OpenSSH, scripts start while others end", async () => {
  useOctane(await serverForTest({ kind: "legacy" }), { host: { legacy: true } });
  const statuses = await withShell("octane", never, (shell) => {
    expect(shell.connection.overlapsCommands).toBe(true);
    return Promise.all(
      [1, 2, 3, 4].map(async (status) => {
        let sum = 0;
        for (let run = 0; run < 15; run++) sum += (await shell.run(`exit ${status}`)).status;
        return sum;
      }),
    );
  });
  expect(statuses).toEqual([15, 30, 45, 60]);
});

test("a refused command is tried again, but not for ever", async () => {
  const onScript = (channel) => (channel.exit(3), channel.end());
  useOctane(await startMock({ onScript, refusals: 2 }));
  expect((await runScript(":")).status).toBe(3);
  useOctane(await startMock({ onScript, refusals: Infinity }));
  expect(await failureOf(runScript(":"))).toMatch("octane will not run a command");
});

test("a server that goes silent is given up", async () => {
  const server = await serverForTest({ kind: "openssh" });
  const relay = await startRelay(server);
  useOctane(server, { lines: `${relay.lines}\nServerAliveInterval 1\nServerAliveCountMax 2` });
  const running = withShell("octane", never, (shell) => (relay.freeze(), shell.run(":")));
  expect(await failureOf(running)).toMatch(/was lost: Keepalive timeout/);
});

test("a login shell that never starts /bin/sh is quoted", async () => {
  const server = await serverForTest({ kind: "dropbear" });
  writeFileSync(path.join(server.home, ".cshrc"), "exec /bin/echo no logins today\n");
  useOctane(server);
  expect(await failureOf(runScript(":"))).toMatch(/did not start \/bin\/sh[^]*no logins today/);
});

test("a channel that closes with no exit status is never a result", async () => {
  useOctane(await startMock({ onScript: (channel) => channel.end("all is well\n") }));
  expect(await failureOf(runScript(":"))).toMatch("closed the channel without an exit status");
});

test("1 MiB on each stream after the exit status is all captured", async () => {
  const onScript = (channel) => {
    channel.exit(3);
    channel.write(Buffer.alloc(2 ** 20, "o"), () =>
      channel.stderr.write(Buffer.alloc(2 ** 20, "e"), () => channel.end()),
    );
  };
  useOctane(await startMock({ onScript }));
  const { status, stdout, stderr } = await runScript(":");
  expect([status, stdout.length, stderr.length]).toEqual([3, 2 ** 20, 2 ** 20]);
});

test("an exit status does not count if the connection drops before the channel closes", async () => {
  const onScript = (channel, client) => {
    channel.exit(0);
    channel.write("half", () => client.end());
  };
  useOctane(await startMock({ onScript }));
  expect(await failureOf(runScript(":"))).toMatch("was lost");
});

test("the marker is found however the bytes are divided", async () => {
  const bytes = fc.uint8Array({ maxLength: 40 });
  const property = fc.asyncProperty(bytes, bytes, fc.nat(8), async (noise, output, size) => {
    const all = Buffer.concat([noise, Buffer.from("xtc0123 42\n"), output]);
    const chunks = [];
    for (let at = 0; at < all.length; at += size + 1) chunks.push(all.subarray(at, at + size + 1));
    const filter = Readable.from(chunks).pipe(new AfterMarker("xtc0123"));
    expect(Buffer.concat(await filter.toArray())).toEqual(Buffer.from(output));
    expect(filter.pid).toBe(42);
  });
  await fc.assert(property, { seed: 1 });
});
