import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { project, TARGET } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";

const FILES = {
  "toy.yaml": `${TARGET}components:
  hidden: { for: host, install: false, run: "echo 1 > \${out}/one" }
  first: { for: host, needs: [hidden], run: "cp \${needs.hidden}/one \${out}; ln -s one \${out}/link" }
  second: { for: host, run: "echo 'echo 2' > \${out}/two; chmod +x \${out}/two" }
`,
};

async function filled() {
  const cache = path.join(scratch(), "shared (größer)");
  const { prefix } = await project(FILES).build(["--cache-to", cache]);
  const folder = path.join(cache, readdirSync(cache)[0]);
  const entry = path.join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("first-")),
  );
  const archive = path.join(folder, `${JSON.parse(readFileSync(entry, "utf8")).sha256}.tar.gz`);
  return { cache, prefix, entry, archive };
}

const actions = ({ steps }) => Object.fromEntries(steps.map(({ name, action }) => [name, action]));

test("a fresh XTC_HOME fetches what the toolchain holds, and gets the same files", async () => {
  const { cache, prefix } = await filled();
  const { build, run } = project(FILES);
  const expected = { hidden: "skip", first: "fetch", second: "fetch", toy: "run" };
  const dry = await run(["build", "toy.yaml", "--cache-from", cache, "--dry-run", "--json"]);
  expect(actions(JSON.parse(dry.stdout))).toEqual(expected);
  const fetched = await build(["--cache-from", cache]);
  expect(actions(fetched)).toEqual(expected);
  expect((await run(["diff", prefix, fetched.prefix])).exitCode).toBe(0);
});

test.each([
  ["does not have the digest", ({ archive }) => writeFileSync(archive, "x", { flag: "a" })],
  ["is missing", ({ archive }) => rmSync(archive)],
  ["is not a cache entry", ({ entry }) => writeFileSync(entry, "{")],
])("a step whose file %s is built, and mended in the cache", async (message, damage) => {
  const shared = await filled();
  damage(shared);
  const built = await project(FILES).build([
    "--cache-from",
    shared.cache,
    "--cache-to",
    shared.cache,
  ]);
  expect(built.stderr).toContain(message);
  expect(actions(built)).toEqual({ hidden: "fetch", first: "run", second: "fetch", toy: "run" });
  expect((await project(FILES).build(["--cache-from", shared.cache])).ran).toEqual(["toy"]);
});

test("a cache that does not exist yet is empty, and a file is no cache", async () => {
  const { build, run } = project(FILES);
  const refused = await run(["build", "toy.yaml", "--cache-from", "toy.yaml"]);
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining("not a folder")]);
  expect((await build(["--cache-from", "absent"])).stderr).toContain("absent has no step");
});
