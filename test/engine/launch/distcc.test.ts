import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { startServer } from "./distccd.js";
import { FILE_COUNT, source, toyWithCompiler } from "./toy.js";

const options = { env: { CCACHE_DISABLE: "1" } };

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
