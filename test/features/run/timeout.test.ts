import { once } from "node:events";
import { readFileSync } from "node:fs";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { isRunning, serverForTest } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools } from "../../hosts/ssh/support/tools.js";
import { programs } from "../../support/programs.js";
import { until } from "../../support/project.js";
import { xtc } from "../../support/xtc.js";

// The child keeps the streams, and on Unix leaves the session and ignores SIGTERM.
const forks = `#include <signal.h>
  #include <stdio.h>
  #include <string.h>
  #include <unistd.h>
  int main(int argc, char **argv) {
  #ifdef _WIN32
    int isChild = argc > 3;
    if (!isChild) _spawnl(_P_NOWAIT, argv[0], "forks", argv[1], argv[2], "child", NULL);
  #else
    int isChild = fork() == 0;
    if (isChild) setsid(), signal(SIGTERM, SIG_IGN);
  #endif
    if (isChild) puts("child"), fflush(stdout);
    for (int left = 900; left && (isChild || !strcmp(argv[1], "stays")); left--) sleep(1);
  }`;

describe.each([
  ["sim", "irix-mips64"],
  ["qemu-user", "linux-mips64"],
  ["wine", "windows-x86_64"],
  ["legacy", "irix-mips64"],
  ["dropbear", "irix-mips64"],
])("--timeout on %s", (kind, recipe) => {
  // Dropbear ends the run when the program exits, whoever holds the streams.
  const parents = kind === "dropbear" ? ["stays"] : ["stays", "exits"];
  test.each(parents)("stops the child of a program that %s", async (parent) => {
    const isRemote = ["legacy", "dropbear"].includes(kind);
    if (isRemote) useSimulatedOctane(await serverForTest({ kind, tools: irixTools() }));
    const { c, folder } = programs(recipe, { "forks.c": forks });
    const program = await c("forks");
    const mark = folder.split("/").at(-1);
    // The limit covers the start too, so a slow machine is given a longer one.
    let result;
    for (let limit = 2; !result?.stdout.includes("child"); limit *= 2) {
      const options = ["--host", isRemote ? "octane" : kind, `--timeout=${limit}`];
      // This ends only when nothing holds the pipes.
      result = await xtc(["run", ...options, program, parent, mark], { cwd: folder, input: "" });
      expect(result.exitCode, result.stderr).toBe(124);
    }
    const { stdout: processes } = await execa("ps", ["-eo", "args"]);
    expect(processes).not.toContain(`${parent} ${mark}`);
  });
});

test("a signal to exec stops what its command has started", async () => {
  const { folder: cwd } = programs();
  const script = "(sleep 900 & echo $! >orphan); echo started; exec sleep 900";
  const running = xtc(["exec", "irix-mips64", "--", "sh", "-c", script], {
    cwd,
    forceKillAfterDelay: false,
  });
  await once(running.stdout, "data");
  const orphan = readFileSync(`${cwd}/orphan`, "utf8").trim();
  running.kill("SIGTERM");
  expect((await running).exitCode).toBe(143);
  await until(async () => !(await isRunning(orphan)));
});
