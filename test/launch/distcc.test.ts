import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { FILE_COUNT, source, toyWithCompiler } from "./toy.js";

const options = { env: { CCACHE_DISABLE: "1" } };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real distccd on loopback. With `dies`, it is killed as it starts its first compile. */
async function startServer(list, { dies = false } = {}) {
  const port = await freePort();
  const args = ["--daemon", "--no-detach", "--log-stderr", "--verbose", "--jobs", "2"];
  const daemon = execa(
    "distccd",
    [...args, "--listen", "127.0.0.1", "--allow", "127.0.0.1", "--port", String(port)],
    { env: { DISTCC_CMDLIST: list }, detached: true, reject: false, buffer: false },
  );
  const stop = () => daemon.exitCode ?? daemon.signalCode ?? process.kill(-daemon.pid, "SIGKILL");
  onTestFinished(stop);
  let log = "";
  daemon.stderr.on("data", (chunk) => {
    const wasBusy = log.includes("forking to execute");
    log += chunk;
    if (dies && !wasBusy && log.includes("forking to execute")) stop();
  });
  await expect.poll(() => log, { timeout: 60_000 }).toContain("listening on");
  return {
    host: `127.0.0.1:${port}/2`,
    compiled: () => log.match(/COMPILE_OK/g)?.length ?? 0,
    isDead: () => daemon.signalCode === "SIGKILL",
  };
}

/** Another machine, which has built the same recipe. */
async function serverHome() {
  const { build, run } = toyWithCompiler();
  const { prefix } = await build([], options);
  const { stdout: list } = await run(["path", "toy.yaml", "--distcc"]);
  return { prefix, list };
}

test("a build goes on when a server dies in it, and gives the same files", async () => {
  const { prefix, list } = await serverHome();
  const [doomed, steady] = [await startServer(list, { dies: true }), await startServer(list)];
  const { build, run } = toyWithCompiler();
  const built = await build(["--distcc", `${doomed.host} ${steady.host}`], options);
  expect(doomed.isDead()).toBe(true);
  expect(steady.compiled()).toBeGreaterThan(FILE_COUNT / 2);
  expect(built.stderr).toContain(`distcc failed on ${doomed.host}`);
  expect((await run(["diff", prefix, built.prefix])).stdout).toContain("Files: the same");
});

test("a port is compiled by the server's own copy of the toolchain", async () => {
  const server = await startServer((await serverHome()).list);
  const archives = [{ sha256: source().sha256, root: source().root, mirrors: ["toy.tgz"] }];
  const script = 'for f in *.c; do $CC -c "$f"; done; mkdir -p ${destdir}${prefix}; cp *.o $_';
  const { build, run } = toyWithCompiler({
    "many.yaml": JSON.stringify({ source: { archives }, build: { run: script } }),
  });
  await build([], options);
  const args = ["port", "many.yaml", "--target", "toy.yaml", "--distcc", server.host];
  const { exitCode, stdout, stderr } = await run(args, options);
  expect(exitCode, stderr).toBe(0);
  expect(existsSync(path.join(stdout, "f0.o"))).toBe(true);
  await expect.poll(server.compiled).toBe(FILE_COUNT);
});

test("a server that has another compiler is not used", async () => {
  const list = path.join(scratch(), "list");
  const own = await serverHome();
  writeFileSync(list, readFileSync(own.list, "utf8").replace(/xtc-\w+-cc/g, "xtc-other-cc"));
  await execa("chmod", ["755", path.dirname(list)]);
  const server = await startServer(list);
  const { stderr } = await toyWithCompiler().build(["--distcc", server.host], options);
  expect([server.compiled(), stderr]).toEqual([0, expect.stringContaining("xtc path --distcc")]);
});

test("a list of hosts that distcc cannot read is refused", async () => {
  const { exitCode, stderr } = await toyWithCompiler().run([
    "build",
    "toy.yaml",
    "--distcc",
    "a:b",
  ]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("--distcc a:b: ")]);
});
