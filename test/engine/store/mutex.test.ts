import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gated } from "../../support/gate.js";
import { isRunning, until } from "../../support/project.js";

function watched(subprocess) {
  const seen = { text: "" };
  subprocess.stderr.on("data", (text) => (seen.text += text));
  return seen;
}

test("a suspended build keeps its lock against a second build and against clean", async () => {
  const toy = gated();
  const first = toy.run(["build", "toy.yaml"]);
  await toy.reached();
  first.kill("SIGSTOP");
  const second = toy.run(["build", "toy.yaml"]);
  const progress = watched(second);
  await until(() => progress.text.includes("waiting for another xtc"));
  for (const args of [["clean"], ["clean", "--all"]]) {
    expect(await toy.run(args)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("another xtc"),
    });
  }
  toy.open();
  first.kill("SIGCONT");
  const results = await Promise.all([first, second]);
  expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect(results[1].stdout).toBe(results[0].stdout);
  expect(readFileSync(`${results[0].stdout}/x`, "utf8")).toBe("half\nwhole\n");
  expect(toy.read("runs")).toBe("ran\n");
});

test("a killed build frees its lock, and its script and that one's children end", async () => {
  const toy = gated();
  const first = toy.run(["build", "toy.yaml"]);
  await toy.reached();
  const child = toy.read("child");
  expect(isRunning(child)).toBe(true);
  first.kill("SIGKILL");
  await until(() => !isRunning(child));
  expect(toy.entries("store")).toEqual([]);
  toy.open();
  expect((await toy.build()).read("x")).toBe("half\nwhole\n");
  expect(isRunning(toy.read("child"))).toBe(false);
});

test("a step whose input is edited while it runs is not published under the old key", async () => {
  const toy = gated({ more: "inputs: { data: data }", files: { "data/word": "one" } });
  const build = toy.run(["build", "toy.yaml"]);
  await toy.reached();
  toy.write({ "data/word": "two" });
  toy.open();
  expect(await build).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("data/word changed while it was read"),
  });
  expect(toy.entries("store")).toEqual([]);
});
