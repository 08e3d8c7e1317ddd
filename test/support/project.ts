import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { expect } from "vitest";
import { scratch, writeFiles } from "./scratch.js";
import { xtc } from "./xtc.js";

/** What every recipe must state. */
export const TARGET = "triple: toy-none\nabi: toy\nisa: one\n";

/** A folder of the user's files, with an XTC_HOME of its own. Both have awkward names. */
export function project(files = {}) {
  const top = scratch();
  const folder = path.join(top, "mein Projekt (größer)");
  const home = path.join(top, "xtc (café) home");
  writeFiles(folder, files);
  const run = (args, { env = {}, ...options } = {}) =>
    xtc(args, { cwd: folder, env: { XTC_HOME: home, ...env }, ...options });
  return {
    folder,
    home,
    run,
    write: (more) => writeFiles(folder, more),
    entries: (area) =>
      existsSync(path.join(home, area)) ? readdirSync(path.join(home, area)) : [],
    /** Builds toy.yaml, which must succeed. `ran` has the names of the steps that were run. */
    async build(args = [], options = {}) {
      const result = await run(["build", "toy.yaml", "--json", ...args], options);
      expect(result.exitCode, result.stderr).toBe(0);
      const { prefix, steps } = JSON.parse(result.stdout);
      return {
        prefix,
        steps,
        stderr: result.stderr,
        ran: steps.filter(({ action }) => action === "run").map(({ name }) => name),
        read: (file) => readFileSync(path.join(prefix, file), "utf8"),
      };
    },
  };
}

/** A .tar.gz of `files` under the top folder `root`. */
export function tarball(files, root = "toy-1.0") {
  const folder = scratch();
  writeFiles(path.join(folder, root), files);
  const bytes = Buffer.from(
    execaSync("tar", ["-czf", "-", root], {
      cwd: folder,
      encoding: "buffer",
      stripFinalNewline: false,
    }).stdout,
  );
  return { bytes, root, sha256: createHash("sha256").update(bytes).digest("hex") };
}

/** The `sources` key of a recipe whose source, "toy", is any one of these archives. */
export function sources(...archives) {
  const list = archives.map(({ sha256, root, mirrors }) => ({ sha256, root, mirrors }));
  return `sources: ${JSON.stringify({ toy: { archives: list } })}\n`;
}

/** A patch that turns the one line of `file` from `before` into `after`. */
export function patch(file, before, after) {
  return `--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n-${before}\n+${after}\n`;
}

/** Waits until `condition` holds. */
export function until(condition) {
  return expect.poll(condition, { timeout: 120_000, interval: 50 }).toBeTruthy();
}

/** A zombie counts as ended: a container may have nothing that reaps it. */
export function isRunning(pid) {
  const file = `/proc/${Number(pid)}/stat`;
  return existsSync(file) && !/\) Z /.test(readFileSync(file, "utf8"));
}
