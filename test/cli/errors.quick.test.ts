import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ERROR_CODES } from "../../src/base/codes.js";
import { filesUnder } from "../../src/base/files/tree.js";
import { project, TARGET } from "../support/project.js";
import { repository } from "../support/xtc.js";

test.each([
  [["build", "irix-mipz"], "unknown-name", 2],
  [["build", "broken.yaml"], "bad-yaml", 2],
  [["env", "toy.yaml"], "not-built", 1],
  [["list", "--bogus"], "bad-usage", 2],
])("xtc %j gives the code %s, as text and as JSON", async (args, code, status) => {
  const { run } = project({ "toy.yaml": TARGET, "broken.yaml": "a: [" });
  const [plain, json] = await Promise.all([run(args), run([...args, "--json"])]);
  expect([plain.stdout, plain.exitCode]).toEqual(["", status]);
  expect(plain.stderr.split("\n").at(-1)).toBe(`  Code: ${code}`);

  expect([json.stderr, json.exitCode]).toEqual([plain.stderr, status]);
  const { version, error } = JSON.parse(json.stdout);
  expect([version, error.code]).toEqual([1, code]);
  expect(plain.stderr).toContain(error.message);
});

test("a step's error keeps the code and the cause of what failed in it", async () => {
  const { run } = project({ "toy.yaml": `${TARGET}components: { part: { run: exit 3 } }` });
  const { stdout } = await run(["build", "toy.yaml", "--json"]);
  expect(JSON.parse(stdout).error).toEqual({
    code: "command-failed",
    message: 'step "part" failed: bash exited with 3',
    hint: expect.stringMatching(/^Log: /),
    cause: { code: "command-failed", message: "bash exited with 3", hint: null, cause: null },
  });
});

test("an error after the report leaves the report as the only JSON", async () => {
  const { run } = project({ "toy.yaml": `${TARGET}run: { host: sim }` });
  const { stdout, stderr } = await run(["verify", "toy.yaml", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, passed: 0 });
  expect(stderr).toContain("Code: nothing-ran");
});

test("each code is listed once, and the program can give it", () => {
  const source = path.join(repository, "src");
  const text = filesUnder(source)
    .filter((file) => file !== "base/codes.ts")
    .map((file) => readFileSync(path.join(source, file), "utf8"))
    .join("");
  const codes = Object.values(ERROR_CODES).flatMap(Object.keys);
  expect([...new Set(codes)]).toEqual(codes);
  expect(codes.filter((code) => !text.includes(`"${code}"`))).toEqual([]);
});
