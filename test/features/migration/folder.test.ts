import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { smallTree } from "../sysroot/tree.js";
import { account } from "./user.js";

test("the default XTC_HOME, however it is spelled, keeps its sysroots in the data folder", async () => {
  const { ok, cache, data, clearCache } = account();
  await ok(["sysroot", "import", "indy", smallTree()]);
  clearCache();
  const link = path.join(scratch(), "link");
  symlinkSync(cache, link);
  for (const XTC_HOME of [`${cache}/`, link, undefined]) {
    expect(await ok(["sysroot", "path", "indy"], { XTC_HOME })).toContain(`${data}/sysroots/indy/`);
  }
});

test("any other in the cache has a data folder of its own, and one outside is its own", async () => {
  const { ok, names, cache, clearCache } = account();
  const homes = { a: `${cache}/tests`, b: `${cache}/../other/tests`, c: scratch() };
  for (const [name, XTC_HOME] of Object.entries(homes)) {
    await ok(["sysroot", "import", name, smallTree()], { XTC_HOME });
  }
  clearCache();
  for (const [name, XTC_HOME] of Object.entries(homes)) {
    expect(await names({ XTC_HOME })).toEqual([name]);
  }
  expect(await ok(["sysroot", "path", "c"], { XTC_HOME: homes.c })).toContain(homes.c);
  expect(await names()).toEqual([]);
});

test("a runner finds the sysroots when a build has left it nothing but XTC_HOME", async () => {
  const { ok, names, cache } = account({ apart: true });
  await ok(["sysroot", "import", "indy", smallTree()]);
  await ok(["sysroot", "list"]);
  const HOME = path.join(scratch(), "nobody");
  mkdirSync(HOME);
  expect(await names({ XTC_HOME: cache, HOME, XDG_DATA_HOME: undefined })).toEqual(["indy"]);
});

test("XDG_DATA_HOME decides, even after another data folder has been used", async () => {
  const { ok, names, cache } = account();
  await ok(["sysroot", "import", "indy", smallTree()]);
  expect(await names()).toEqual(["indy"]);
  expect(await names({ XTC_HOME: cache, XDG_DATA_HOME: scratch() })).toEqual([]);
});
