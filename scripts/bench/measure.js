import { availableParallelism, cpus, totalmem } from "node:os";
import path from "node:path";
import { performance } from "node:perf_hooks";
import { $ } from "zx";

const cli = path.resolve(import.meta.dirname, "../../dist/cli.js");
const reporter = new URL("report-memory.js", import.meta.url).href;

export const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`;

export const xtc = (...args) => [process.execPath, cli, ...args];

/** Runs a command, which is a list of words. `env` adds to this process's own variables. */
export function run(command, { env, ...options } = {}) {
  return $({ quiet: true, env: { ...process.env, ...env }, ...options })`${command}`;
}

/** What a command of xtc prints. */
export const ask = async (...words) => (await run(xtc(...words))).stdout.trim();

/** The address of a program's function, as its toolchain's `nm` gives it. */
export async function addressOf(name, file, ...nm) {
  const { stdout } = await run([...nm, file]);
  return parseInt(new RegExp(`^(\\w+) T ${name}$`, "m").exec(stdout)[1], 16);
}

export async function seconds(command, options = {}) {
  const start = performance.now();
  await run(command, { stdio: ["ignore", "ignore", "pipe"], ...options });
  return (performance.now() - start) / 1000;
}

/** The median time of each command. They take turns, so that a slow moment costs them alike. */
export async function medians(commands, rounds, options) {
  const times = commands.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) {
      times[index].push(await seconds(command, options));
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[rounds >> 1]);
}

function idleSeconds() {
  return cpus().reduce((sum, { times }) => sum + times.idle / 1000, 0);
}

/**
 * One run of a Node program: its time, how busy the cores were, its own peak MB, and its output.
 */
export async function profile([node, ...args], options) {
  const start = performance.now();
  const idle = idleSeconds();
  const { stdout, stderr } = await run([node, "--import", reporter, ...args], options);
  const megabytes = Number(stderr.trim().split("\n").at(-1)) / 1024;
  const time = (performance.now() - start) / 1000;
  const busy = 1 - (idleSeconds() - idle) / (time * cpus().length);
  return { time, busy, megabytes, stdout };
}
