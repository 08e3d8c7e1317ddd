import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { withProbes } from "../../support/probes.js";
import { programs } from "../../support/programs.js";
import { until } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";
import { isRunning, runScript, serverForTest, startRelay, useServer } from "./support/client.js";
import { useSimulatedOctane } from "./support/octane.js";
import { irixTools, writeTools } from "./support/tools.js";

const remotely = (command, args, options) => xtc([command, "--host", "octane", ...args], options);

describe.each(["legacy", ...ifWide("dropbear")])("an Octane behind %s", (kind) => {
  const server = useServer({ kind, tools: irixTools() });
  const withTools = (tools) => {
    server.setTools(tools);
    onTestFinished(() => writeTools(`${server.folder}/bin`, irixTools()));
  };

  test("verify uses one connection, sends libraries once, and leaves nothing behind", async () => {
    const workdir = useSimulatedOctane(server);
    const log = `${scratch()}/arrivals`;
    withTools({ mv: `#!/bin/sh\necho "$*" >>'${log}'\nexec /bin/mv "$@"\n` });
    const before = server.connections();
    const only = ["c/startup", "c/dlopen", "cxx/exceptions", "cxx/across-dsos"];
    const { stdout, stderr } = await remotely("verify", [
      "irix-mips64",
      "--json",
      ...only.map((name) => `--only=${name}`),
    ]);
    expect(stdout, stderr).not.toBe("");
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({ passed: 4, failed: 0 });
    expect(report.runs[0].evidence).toMatchObject({
      level: "launcher",
      description: expect.stringContaining("IRIX64 6.5.22m, R10000"),
    });
    expect(server.connections() - before).toBe(1);
    expect(readFileSync(log, "utf8").match(/^.*libc\+\+\.so\.1/gm)).toHaveLength(1);
    expect(readdirSync(workdir)).toEqual([]);
  });

  test("run passes arguments with !, quotes and newlines, the streams and the status", async () => {
    useSimulatedOctane(server);
    const args = ["wow!", `it's "so"`, "two\nlines", "$HOME `id` \\", ""];
    const result = await remotely("run", [await programs().c("echo"), ...args], { input: "input" });
    const stdout = `${args.map((arg) => `[${arg}]`).join("")}input`;
    expect(result).toMatchObject({ stdout, stderr: "to stderr", exitCode: 5 });
  });

  test("rld's message comes back", async () => {
    useSimulatedOctane(server);
    const { withLibrary, folder } = programs();
    const program = await withLibrary();
    rmSync(`${folder}/libanswer.so`);
    const { stderr, exitCode } = await remotely("run", [program], { input: "" });
    expect(stderr).toMatch(/rld: Fatal Error: .*'libanswer.so'[^]*LIB-01/);
    expect(exitCode).toBe(1);
  });

  test("Ctrl-C kills the remote program, and its folder goes", async () => {
    const workdir = useSimulatedOctane(server);
    const running = remotely("run", [await programs().c("sleep")]);
    const pid = Number((await once(running.stdout, "data"))[0]);
    expect(await isRunning(pid)).toBe(true);
    running.kill("SIGINT");
    expect((await running).exitCode).toBe(130);
    await until(async () => !(await isRunning(pid)));
    expect(readdirSync(workdir)).toEqual([]);
  });

  test("a time-out kills the remote program, and fails the probe", async () => {
    useSimulatedOctane(server);
    const cwd = withProbes({
      hangs: { c: 'fprintf(stderr, "pid %d", (int)getpid()); for (;;) sleep(1);' },
    });
    const args = ["mine.yaml", "--only=mine/", "--timeout=5", "--json"];
    const { stdout } = await remotely("verify", args, { cwd, env: { XTC_HOME: homeWithStore() } });
    const [{ cause, detail }] = JSON.parse(stdout).runs[0].probes;
    expect(cause).toBe("timeout");
    await until(async () => !(await isRunning(/pid (\d+)/.exec(detail)[1])));
  });

  test("a dropped connection is neither a pass nor a failed probe", async () => {
    const relay = await startRelay(server);
    const workdir = useSimulatedOctane(server, { lines: relay.lines });
    const verifying = remotely("verify", ["irix-mips64"]);
    await until(() => readdirSync(workdir).length > 0);
    relay.cut();
    const { stdout, stderr, exitCode } = await verifying;
    expect(stderr).toMatch(/the connection to octane .* was lost/);
    expect([stdout, exitCode]).toEqual(["", 1]);
  });

  test("a full disk is neither a pass nor a failed probe", async () => {
    useSimulatedOctane(server);
    withTools({ cat: "#!/bin/sh\nexec /bin/cat >/dev/full\n" });
    const { stdout, stderr, exitCode } = await remotely("verify", [
      "irix-mips64",
      "--only=c/startup",
    ]);
    expect(stderr).toContain("the disk is full");
    expect([stdout, exitCode]).toEqual(["", 1]);
  });

  test("a recipe that the machine cannot run is skipped, with the build that would fit", async () => {
    useSimulatedOctane(server);
    withTools(irixTools({ system: "IRIX", cpu: "R4400" }));
    const { stdout, exitCode } = await remotely("verify", ["irix-mips64-n64"]);
    expect(stdout).toContain(
      "n64 needs a 64-bit kernel (IRIX64); `xtc build irix-mips64` would fit",
    );
    expect(exitCode).toBe(1);
  });

  test("deploy prints a command that starts the program from the login shell", async () => {
    const workdir = useSimulatedOctane(server);
    const program = await programs().withLibrary();
    const { stdout } = await remotely("deploy", [
      program,
      "--to",
      `${workdir}/wow! it's here`,
      "--json",
    ]);
    const [command] = JSON.parse(stdout).commands;
    const result = await runScript("/usr/bin/tcsh -f", { stdin: Readable.from([`${command}\n`]) });
    expect([String(result.stdout), result.stderr]).toEqual(["42\n", ""]);
  });
});

test("Dropbear, which overlapping commands can crash, is given one job at a time", async () => {
  const server = await serverForTest({ kind: "dropbear", tools: irixTools() });
  const log = `${scratch()}/jobs`;
  const job = `echo start >>'${log}'; /bin/sleep 2; echo end >>'${log}'`;
  useSimulatedOctane(server, { host: { launcher: ["/bin/sh", "-c", job] } });
  await remotely("verify", ["irix-mips64", "-j2", "--only=c/startup", "--only=c/calls"]);
  expect(readFileSync(log, "utf8")).toBe("start\nend\nstart\nend\n");
});
