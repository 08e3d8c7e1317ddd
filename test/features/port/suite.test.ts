import { readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { homeForPorts } from "../../support/home.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { script, sourceOf, toyPorts } from "./toy.js";

test("a suite may fail only where its port says, and runs in the build that was installed", async () => {
  const { source, archive } = sourceOf({
    "main.c": "int atoi(); int main(int c, char **v) { return atoi(v[1]); }",
  });
  const [{ run }, cwd] = [await homeForPorts("irix-mips64", { name: "plain" }), scratch(archive)];
  const build = { run: "$CC -w main.c -o status; install -D -t ${destdir}${prefix}/bin status" };
  const trial = async (suite) => {
    writeFiles(cwd, {
      "p.yaml": `${source}build: ${JSON.stringify(build)}\ntest: ${JSON.stringify({ suite })}`,
    });
    const args = ["port", "p.yaml", "--target", "irix-mips64", "--test", "--json"];
    const { stdout, stderr } = await run(args, { cwd });
    return { stderr, report: stdout ? JSON.parse(stdout).test : undefined };
  };
  const each = "xtc-each -j 2 './status $1' 0 00 77 1 12";
  const failures = [{ cause: "It is meant to.", tests: ["1*", "5"] }];

  const { stderr } = await trial({ run: each, failures: [{ cause: "x", tests: ["1"] }] });
  expect(stderr).toMatch(/1 test of its suite failed, and 2 passed:\n +12\n/);
  expect(readFileSync(/Log: (.*)/.exec(stderr)[1], "utf8").match(/^\$ /gm)).toHaveLength(1);
  expect((await trial({ run: each, failures, passes: 3 })).stderr).toContain(
    "2 tests of its suite passed, and 3 must",
  );
  expect((await trial({ run: "./status 0; echo PASS: one; false" })).stderr).toContain(
    "Code: command-failed",
  );
  expect(
    (await trial({ run: each.replace("-j 2", ""), failures, passes: 2 })).report.suite,
  ).toEqual({
    passed: 2,
    skipped: 1,
    failures: [{ cause: "It is meant to.", tests: ["1", "12"] }],
    needless: ["5"],
  });
});

test("a tool is built for this machine once, whatever the target", async () => {
  const { source, archive } = sourceOf({
    "say.c": '#include <stdio.h>\nint main(void) { puts("native"); }',
  });
  const tools = 'tools: { say: { run: "${host.cc} say.c -o ${out}/say" } }';
  // XTC_HOME has spaces, and a makefile would use the tool's real path unquoted.
  const run = "$(realpath ${tools.say})/say >said";
  const toy = toyPorts({ ...archive, "p.yaml": script(source, run, tools) });
  expect((await toy.make("p.yaml")).read("said")).toBe("native\n");
  toy.write({ "toy.yaml": "triple: other-none\nabi: toy\nisa: two\nprefix: /opt/other\n" });
  const { stderr } = await toy.port(["p.yaml"]);
  expect([stderr.includes("port p: done"), stderr.includes("tool say")]).toEqual([true, false]);
  toy.write({ "p.yaml": script(source, "true", tools.replace("say.c", "${prefix}")) });
  expect((await toy.port(["p.yaml"])).stderr).toMatch(/p\.yaml:\d+.*prefix/);
});

test("xtc patch edit works on a port, which is built from its work tree until that is saved", async () => {
  const { source, archive } = sourceOf({ word: "one\n" });
  const toy = toyPorts({
    ...archive,
    "p/README": "",
    "p.yaml": script(source, "cp ${source}/word .", "patches: [p]"),
  });
  const { stdout: tree, stderr } = await toy.run([
    "patch",
    "edit",
    "p.yaml",
    "--target",
    "toy.yaml",
  ]);
  expect(readFileSync(`${tree}/word`, "utf8"), stderr).toBe("one\n");
  writeFiles(tree, { word: "two\n" });
  expect((await toy.make("p.yaml")).read("word")).toBe("two\n");

  const identity = ["-c", "user.name=test", "-c", "user.email=test@invalid"];
  await execa("git", [...identity, "commit", "-am", "Count on"], { cwd: tree });
  for (const command of ["save", "drop"])
    expect((await toy.run(["patch", command, "p"], { cwd: "/" })).exitCode).toBe(0);
  expect(readdirSync(`${toy.folder}/p`).sort()).toEqual(["0001-count-on.patch", "README"]);
  expect((await toy.make("p.yaml")).read("word")).toBe("two\n");
});
