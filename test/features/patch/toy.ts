import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { expect } from "vitest";
import { project, sources, tarball, TARGET } from "../../support/project.js";

const lines = (word) => Array.from({ length: 30 }, (_, at) => `// ${word} ${at + 1}\n`).join("");

/** A patch of one line of `lines`, with git's three lines of context. */
export function linePatch(file, word, number, text, subject) {
  const context = (from) => [0, 1, 2].map((at) => ` // ${word} ${from + at}\n`).join("");
  const range = `${number - 3},7`;
  const change = `-// ${word} ${number}\n+${text}\n`;
  const hunk = `@@ -${range} +${range} @@\n${context(number - 3)}${change}${context(number + 1)}`;
  const diff = `--- a/${file}\n+++ b/${file}\n${hunk}`;
  if (subject === undefined) return diff;
  const headers = `From: Port <port@invalid>\nDate: Mon, 1 Jan 2024 00:00:00 +0000\nSubject: [PATCH] ${subject}`;
  return `${headers}\n\nWhy.\n---\ndiff --git a/${file} b/${file}\n${diff}-- \n2.20.0\n\n`;
}

export const SERIES = {
  "patches/0001-first.patch": linePatch("src/a.c", "a", 5, "int first;", "[a] First"),
  "patches/0002-second.patch": linePatch("src/a.c", "a", 20, "int second;", "Second, größer"),
  "patches/0003-plain.patch": linePatch("src/b.c", "b", 10, "int plain;"),
};

const CMAKE = `cmake_minimum_required(VERSION 3.20)
project(toy C)
add_executable(tool a.c b.c main.c)
install(TARGETS tool DESTINATION bin)
`;

/** A user's recipe with a series of its own, a tool that it patches, and a library after that. */
export function toyWithSeries(patches = SERIES) {
  const source = tarball({
    "src/CMakeLists.txt": CMAKE,
    "src/a.c": lines("a"),
    "src/b.c": lines("b"),
    "src/main.c": '#include <stdio.h>\nint main(void) { puts("old"); }\n',
  });
  const toy = project({
    "toy.tgz": source.bytes,
    "toy.yaml": `${TARGET}${sources({ ...source, mirrors: ["toy.tgz"] })}
patches: { mine: [patches] }
components:
  tool: { for: host, source: { from: toy, paths: [src], patches: [mine], cmake: src } }
  library: { needs: [tool], run: "\${toolchain}/bin/tool > \${out}/made" }
`,
    "patches/.keep": "",
    ...patches,
  });
  const patch = (...args) => toy.run(["patch", ...args, "--target", "toy.yaml"]);
  const folder = path.join(toy.folder, "patches");
  return {
    ...toy,
    patch,
    files: () =>
      Object.fromEntries(
        readdirSync(folder)
          .filter((name) => name.endsWith(".patch"))
          .map((name) => [`patches/${name}`, readFileSync(path.join(folder, name), "utf8")]),
      ),
    async edit(args = ["--no-build"]) {
      const { exitCode, stdout, stderr } = await patch("edit", "mine", ...args);
      expect(exitCode, stderr).toBe(0);
      return workTree(stdout);
    },
    /** Saves, which must succeed, and gives each change as "ACTION NAME". */
    async save() {
      const { exitCode, stdout, stderr } = await patch("save", "mine", "--json");
      expect(exitCode, stderr).toBe(0);
      return JSON.parse(stdout).changes.map((each) => `${each.action} ${path.basename(each.file)}`);
    },
  };
}

export function workTree(folder) {
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_SEQUENCE_EDITOR: "true", GIT_EDITOR: "true" };
  const identity = ["-c", "user.name=Port", "-c", "user.email=port@invalid"];
  const git = (...args) => execaSync("git", [...identity, ...args], { cwd: folder, env }).stdout;
  return {
    folder,
    git,
    replace(name, before, after) {
      const file = path.join(folder, name);
      expect(readFileSync(file, "utf8")).toContain(before);
      writeFileSync(file, readFileSync(file, "utf8").replace(before, after));
    },
    fixUp(commit) {
      git("commit", "--all", `--fixup=${commit}`);
      git("rebase", "--interactive", "--autosquash", "base");
    },
  };
}
