import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll } from "vitest";
import { builtToolchain } from "../../support/toolchains.js";
import { repository } from "../../support/xtc.js";
import { releases, writeImitation } from "./imitation.js";

export const overlay = path.join(repository, "sysroots/irix-overlay/include");

export const includes = (names) => names.map((name) => `#include <${name}>\n`).join("");

/** Makes the imitations for a test file. Returns the include folder of a release, or of "open". */
export function useImitations() {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(path.join(tmpdir(), "xtc-test-"));
    for (const release of releases) writeImitation(path.join(folder, release), release);
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return (release) =>
    release === "open"
      ? path.join(repository, "sysroots/irix/include")
      : path.join(folder, release, "usr/include");
}

/** What the compiler says, with `folders` as its system headers; empty when it is content. */
export async function complaints(folders, args, options = {}) {
  const { prefix, triple, tool } = builtToolchain("irix-mips64");
  const libcxx = path.join(prefix, triple, "include/c++/v1");
  const result = await execa(
    tool("cc"),
    [
      ...["-fsyntax-only", "-Wall", "-Wextra", "-nostdlibinc"],
      ...(args.includes("-xc++") ? ["-isystem", libcxx] : []),
      ...folders.flatMap((folder) => ["-idirafter", folder]),
      ...args,
    ],
    { reject: false, ...options },
  );
  return result.stderr || (result.failed ? result.message : "");
}
