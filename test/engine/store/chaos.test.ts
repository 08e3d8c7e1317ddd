import { readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digestFile } from "../../../src/base/files/digest.js";
import { filesUnder } from "../../../src/base/files/tree.js";
import { script, sourceOf, toyPorts } from "../../features/port/toy.js";
import { patch, sources, tarball, TARGET } from "../../support/project.js";

const SEED = Number(process.env.XTC_SEED ?? 1);
const ROUNDS = Number(process.env.XTC_CHAOS_ROUNDS ?? 4);

/** A command that takes a while to write a file, so that a signal can find half of it. */
const slowly = (from, to) => `for i in 1 2 3; do cat ${from} >> ${to}; sleep 0.05; done`;

function files() {
  const toy = tarball({ word: "0\n" });
  const { source, archive } = sourceOf({ word: "port\n" });
  const components = {
    tool: {
      for: "host",
      source: { from: "toy", patches: ["word"] },
      run: `${slowly("word", "${out}/tool")}; head -c 2000000 /dev/zero > \${out}/large`,
    },
    library: { needs: ["tool"], run: slowly("${toolchain}/tool", "${out}/library") },
  };
  return {
    ...archive,
    "toy.tgz": toy.bytes,
    "toy.yaml": `${TARGET}${sources({ ...toy, mirrors: ["toy.tgz"] })}prefix: /opt/toy
patches: { word: [word.patch] }
components: ${JSON.stringify(components)}`,
    "base.yaml": script(source, slowly("${toolchain}/library ${source}/word", "base")),
    "top.yaml": script(source, slowly("${ports}/base", "top"), "needs: [base]"),
  };
}

const COMMANDS = [
  ["build", "toy.yaml"],
  ["build", "toy.yaml", "--set", "isa=two"],
  ["port", "top.yaml", "--target", "toy.yaml"],
  ["port", "base.yaml", "--target", "toy.yaml"],
  ["clean"],
  ["clean", "--all"],
];

/** `at` is how many pieces of its progress a command has printed when the signal comes. */
const action = fc.record({
  args: fc.constantFrom(...COMMANDS, ...COMMANDS.slice(0, 4)),
  fate: fc.constantFrom("SIGKILL", "SIGKILL", "SIGSTOP", "SIGINT", "none"),
  start: fc.nat(600),
  at: fc.nat(5),
  delay: fc.nat(200),
});
const round = fc.record({
  word: fc.nat(2),
  actions: fc.array(action, { minLength: 4, maxLength: 4 }),
});

async function play(toy, { args, fate, start, at, delay }) {
  await sleep(start);
  const running = toy.run(args);
  let pieces = 0;
  const due = new Promise((resolve) => {
    if (at === 0) resolve();
    running.stderr.on("data", () => ++pieces === at && resolve());
  });
  await Promise.race([due, running]);
  await sleep(delay);
  if (fate !== "none") running.kill(fate);
  if (fate === "SIGSTOP") await sleep(800).then(() => running.kill("SIGCONT"));
  const { exitCode, stderr } = await running;
  // Unless it was stopped, it succeeds. Only clean may give way to another xtc.
  const mayFail = fate === "SIGKILL" || fate === "SIGINT" || /another xtc is using/.test(stderr);
  if (!mayFail) expect(exitCode, `${args.join(" ")}: ${stderr}`).toBe(0);
  expect(stderr).not.toMatch(/^\s+at /m);
}

/** Every file of the toolchain with its ports, but the list that has their times. */
async function finish(toy) {
  await toy.make("top.yaml");
  const prefix = path.dirname(await toy.ports());
  expect(readFileSync(`${prefix}/ports/top`, "utf8")).toMatch(/^((.\n){9}port\n){9}$/);
  return filesUnder(prefix)
    .filter((name) => name !== "share/xtc/contents.json")
    .map((name) => `${name} ${digestFile(path.join(prefix, name))}`);
}

test(`killed, suspended and overlapping commands leave a clean build's bytes (seed ${SEED})`, async () => {
  const given = files();
  const withWord = (word) => ({ "word.patch": patch("word", 0, word + 1) });
  const clean = new Map();
  const toy = toyPorts(given);
  for (const { word, actions } of fc.sample(round, { seed: SEED, numRuns: ROUNDS })) {
    toy.write(withWord(word));
    await Promise.all(actions.map((each) => play(toy, each)));
    if (!clean.has(word)) clean.set(word, await finish(toyPorts({ ...given, ...withWord(word) })));
    expect(await finish(toy)).toEqual(clean.get(word));
  }
  const { exitCode, stdout } = await toy.run(["store", "check"]);
  expect(exitCode, stdout).toBe(0);
});
