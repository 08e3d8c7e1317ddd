// What a maintainer pays for thousands of times: an up-to-date build, and each way to run a program.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { glob } from "zx";
import { run, xtc } from "./measure.js";

const ROUNDS = 41;

/** xtc trusts the times of files only once they are two seconds old. */
const SETTLING_MS = 2100;

export async function dailyRows({ recipe, folder, home, prefix, options }) {
  const env = { ...process.env, ...options.env };
  const program = path.join(folder, "empty");
  writeFileSync(`${program}.c`, "int main(void) { return 0; }\n");
  const script = '$CC "$1.c" -o "$1" && command -v "$XTC_RUN" && cp "${LD_PRELOAD%%:*}" "$1.so"';
  const compile = xtc("exec", recipe, "--direct", "--", "sh", "-c", script, "sh", program);
  const runner = (await run(compile, options)).stdout.trim();
  const [simulator] = await glob(`${home}/store/sim-*/bin/irix-sim`);
  const direct = { ...env, LD_PRELOAD: `${program}.so`, XTC_RUNNER: runner, XTC_TOOLCHAIN: prefix };
  const commands = {
    node: [[process.execPath, "-e", "0"], env],
    build: [xtc("build", recipe), env],
    bare: [[simulator, program], env],
    runner: [[runner, program], env],
    direct: [["env", program], direct],
    run: [xtc("run", program), env],
  };
  await sleep(SETTLING_MS);
  const times = mediansOf(commands);
  const row = (title, name, base, baseName) => [
    title,
    `${times[name].toFixed(0)} ms`,
    `${(times[name] / times[base]).toFixed(2)} times ${baseName}`,
  ];
  return [
    row("up to date", "build", "node", "node -e 0"),
    row("an empty program, through the runner", "runner", "bare", "the bare simulator"),
    row("the same under --direct", "direct", "bare", "the bare simulator"),
    row("the same with xtc run", "run", "bare", "the bare simulator"),
  ];
}

/** A shell in between would add the same time to each, and so flatter the ratios. */
function mediansOf(commands) {
  const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, [[file, ...args], env]] of Object.entries(commands)) {
      const start = performance.now();
      const { status, stderr } = spawnSync(file, args, { env });
      times[name].push(performance.now() - start);
      if (status !== 0) throw new Error(`${name} failed: ${stderr}`);
    }
  }
  const median = (list) => list.sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}
