// The main job from a package, outside the checkout. npm needs its registry for the dependencies.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { homeWithStore } from "./support/home.js";
import { scratch } from "./support/scratch.js";
import { repository } from "./support/xtc.js";

async function pack() {
  const folder = scratch();
  const args = ["pack", "--silent", "--pack-destination", folder];
  return path.join(folder, (await execa("npm", args, { cwd: repository })).stdout);
}

const PASSED = /(\d+) passed, 0 failed/;

test.each([
  ["npm pack", pack],
  ["the last commit, by a git URL", () => `git+${pathToFileURL(repository)}`],
])("installed from %s, xtc builds and verifies", async (_, source) => {
  const options = { cwd: scratch({ "package.json": "{}" }), env: { XTC_HOME: homeWithStore() } };
  await execa("npm", ["install", await source()], options);
  const installed = (...args) => execa("node_modules/.bin/xtc", args, options);
  await installed("build", "irix-mips64");
  expect((await installed("verify")).stdout).toMatch(PASSED);
});

test("npm start works in the unpacked package", async () => {
  const cwd = scratch();
  await execa("tar", ["-xf", await pack(), "--strip-components=1"], { cwd });
  const { stdout } = await execa("npm", ["start"], { cwd, env: { XTC_HOME: homeWithStore() } });
  expect(stdout).toMatch(PASSED);
});
