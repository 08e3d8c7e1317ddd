import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { isRunning, useOctane, useServer } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools, writeTools } from "../../hosts/ssh/support/tools.js";
import { scratch } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";

const server = useServer({ kind: "legacy", tools: irixTools() });

async function doctor() {
  const { stdout, exitCode } = await xtc(["doctor", "--host", "octane", "--json"], {
    stdin: "ignore",
  });
  const { steps } = JSON.parse(stdout);
  const { step, ok, detail, hint } = steps.at(-1);
  expect(exitCode).toBe(ok ? 0 : 1);
  return `${steps.length}. ${step} ${ok ? "ok" : "failed"}: ${detail}\n${hint}`;
}

/** A port of our own that answers each connection by closing it, as a booting emulator's does. */
async function deafPort() {
  const listener = createServer((socket) => socket.destroy());
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());
  return `Port ${listener.address().port}`;
}

test("all five steps pass on a good host", async () => {
  useSimulatedOctane(server);
  expect(await doctor()).toMatch(/^5\. run ok: .*irix-mips64: .*pass/);
});

test.each([
  [
    async () => ({ lines: await deafPort() }),
    /^1\. connect failed: cannot connect[^]*HostName and Port/,
  ],
  [() => ({ host: { legacy: false } }), /^1\. connect failed: [^]*legacy: true/],
  [() => ({ lines: "User nobody-here" }), /^2\. log in failed: [^]*User and IdentityFile/],
  [
    () => ({ host: { launcher: ["qemu-irx"] } }),
    /^3\. shell failed: .*no program qemu-irx[^]*`launcher`/,
  ],
  [() => ({ host: { workdir: "/dev/null/tmp" } }), /^4\. upload failed: [^]*`workdir`/],
  [() => ({ host: { launcher: ["/bin/false"] } }), /^5\. run failed: /],
])("the step that fails is named, with what to set (%#)", async (settings, message) => {
  useSimulatedOctane(server, await settings());
  expect(await doctor()).toMatch(message);
});

test("a PATH without uname fails at the shell", async () => {
  useSimulatedOctane(server);
  server.setTools({ uname: "#!/bin/sh\nexit 127\n" });
  onTestFinished(() => writeTools(`${server.folder}/bin`, irixTools()));
  expect(await doctor()).toMatch(/^3\. shell failed: cannot run uname/);
});

test("start: boots the emulator, waits for its SSH, and stops it", async () => {
  // The emulator is a script that takes a moment to make the port's stand-in work.
  const folder = scratch({
    "relay.cjs": `if (!require("fs").existsSync(__dirname + "/booted")) process.exit(1);
      process.stdin.pipe(require("net").connect(${server.port}, "127.0.0.1")).pipe(process.stdout);`,
  });
  useSimulatedOctane(server, {
    lines: `ProxyCommand "${process.execPath}" ${folder}/relay.cjs`,
    host: { start: ["sh", "-c", `sleep 2; echo $$ >${folder}/booted; exec sleep 600`] },
  });
  expect(await doctor()).toMatch(/^5\. run ok/);
  expect(await isRunning(Number(readFileSync(`${folder}/booted`, "utf8")))).toBe(false);
});

test.each([
  [
    { start: ["sh", "-c", "echo no disk image >&2; exit 3"] },
    /sh failed before SSH answered: status 3[^]*no disk image/,
  ],
  [{ start: ["sleep", "600"], startTimeout: 1 }, /no SSH after 1 s[^]*`startTimeout`/],
])("an emulator that does not come up is reported (%#)", async (host, message) => {
  useOctane(server, { lines: await deafPort(), host });
  expect(await doctor()).toMatch(message);
});
