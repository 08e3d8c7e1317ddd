import { readdirSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { TARGET } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { cli } from "../../support/xtc.js";

/** Node cannot pass such bytes, so a shell does. $E is Latin-1's é, and $R a true U+FFFD. */
async function sh(script) {
  const cwd = scratch({ "toy.yaml": TARGET });
  const start = `E=$(printf '\\351'); R=$(printf '\\357\\277\\275'); xtc() { "$NODE" "$CLI" "$@"; }`;
  const env = { NODE: process.execPath, CLI: cli, XTC_HOME: scratch() };
  return {
    cwd,
    ...(await execa("sh", ["-c", `${start}; ${script}`], { cwd, env, reject: false })),
  };
}

test.each([
  ["xtc run prog '' $R caf$E ''", "the argument caf\\xe9 is not UTF-8"],
  ["xtc exec toy.yaml touch caf$E", "the argument caf\\xe9 is not UTF-8"],
  ["xtc lock toy.yaml --lock-file=caf$E", "the argument --lock-file=caf\\xe9 is not"],
  ["export XTC_HOME=caf$E; xtc build toy.yaml", "the variable XTC_HOME=caf\\xe9 is not"],
  ["export XDG_DATA_HOME=caf$E; xtc sysroot list", "the variable XDG_DATA_HOME=caf\\xe9 is not"],
])("`%s` is refused by name", async (script, message) => {
  const { exitCode, stderr, cwd } = await sh(script);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readdirSync(cwd)).toEqual(["toy.yaml"]);
});

test("a current folder that is not UTF-8 is refused by name", async () => {
  const { exitCode, stderr, cwd } = await sh("mkdir caf$E; cd caf$E; xtc lock ../toy.yaml");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`folder ${cwd}/caf\\xe9 is not`)]);
});

test("a true U+FFFD serves in an argument, the current folder and XTC_HOME", async () => {
  const { stdout, stderr } = await sh(
    "mkdir $R; cd $R; export XTC_HOME=$PWD/home$R OTHER=$E; xtc lock ../toy.yaml --lock-file $R; ls",
  );
  expect(stdout, stderr).toMatch(/^\ufffd$/m);
});
