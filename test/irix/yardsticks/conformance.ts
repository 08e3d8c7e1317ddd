// Runs the tests of an outside suite natively, on the simulator, and on SGI's libc.
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import pLimit from "p-limit";
import { expect, test } from "vitest";
import { hostLlvm } from "../../patches/host-llvm.js";
import { chooser, folder, isFull, judgeAll, ours, SEED } from "../../patches/yardsticks/support.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { irixRoot, NEEDS_RLD, noRld, qemuIrix } from "../../support/sgi.js";
import { builtSimulator } from "../../support/toolchains.js";

const NOBODY = 65534;
const SECONDS = isFull ? 45 : 3;

// Most of the time of these tests is sleep, so many run at once. Compilers take turns.
const TESTS_AT_ONCE = 16;
const compiling = pLimit(2);

/** Runs a command as a user without rights, in a session of its own, and ends all that it started. */
async function confined(command, cwd, env) {
  const asNobody = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const child = execa("sh", ["-c", 'exec "$@" >output 2>&1', "sh", ...command], {
    ...asNobody,
    cwd,
    env: { PATH: `.:${process.env.PATH}`, TZ: "UTC0", ...env },
    extendEnv: false,
    detached: true,
    stdio: "ignore",
    reject: false,
    timeout: SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  const { exitCode, signal, timedOut } = await child;
  await execa("kill", ["-KILL", "--", `-${child.pid}`], { reject: false });
  const output = readFileSync(path.join(cwd, "output"), "latin1").trim().slice(-300);
  return { status: timedOut ? "timeout" : (signal ?? exitCode), output };
}

/** The places where a test can run. A user without rights may not be able to read the store. */
function placesIn(top, recipe) {
  chmodSync(top, 0o755);
  cpSync(path.join(builtSimulator(recipe), "../.."), `${top}/sim`, { recursive: true });
  const compile = (args, options) => ours({ recipe }, args, options);
  return {
    native: {
      compile: (args, options) => execa(`${hostLlvm}/bin/clang`, args, options),
      launcher: [],
    },
    sim: { compile, launcher: [`${top}/sim/bin/irix-sim`] },
    sgi: { compile, launcher: [qemuIrix, "-L", irixRoot] },
  };
}

async function attempt(suite, name, { compile, launcher }, cwd, libraries) {
  mkdirSync(cwd);
  chmodSync(cwd, 0o777);
  try {
    const { flags, run } = suite.describe(name, cwd);
    const args = [
      "-Wno-everything",
      "-Werror=implicit-function-declaration",
      ...flags,
      ...libraries,
    ];
    const built = await compiling(() => compile(args, { cwd, reject: false }));
    if (built.failed)
      return { status: "does not build", output: /error: .*/.exec(built.stderr)?.[0] };
    if (!run) return { status: 0 };
    const { command, env } = run(launcher);
    return await confined(command, cwd, env);
  } finally {
    await execa("chmod", ["-R", "u+rwx", cwd]);
    await rm(cwd, { recursive: true });
  }
}

/** A full run keeps each answer, since no toolchain changes it. */
async function passesNatively(suite, name, on) {
  const record = path.join(folder, `${suite.name}-native`, name);
  if (isFull && existsSync(record)) return readFileSync(record, "utf8") === "0";
  const { status } = await on("native", name, ["-pthread", "-lm"]);
  if (isFull) writeFiles(path.dirname(record), { [path.basename(record)]: `${status}` });
  return status === 0;
}

const causeIn = (causes, name) => Object.keys(causes).find((cause) => causes[cause].test(name));

/**
 * `suite` has a `name`, `tests()`, the patterns of names `leftOut`, `failures` and `differences`
 * by their causes, and `describe(name, cwd)`, which gives the compiler's `flags` and how to `run`.
 */
export function conformance(suite, sampleSize) {
  async function judgeSuite(label, recipe, judge) {
    const only = new RegExp(process.env.XTC_ONLY ?? "");
    const all = suite.tests().filter((name) => only.test(name) && !causeIn(suite.leftOut, name));
    const names = isFull ? all : [...new Set(chooser(`${SEED} ${label}`).sample(all, sampleSize))];
    const top = scratch();
    const places = placesIn(top, recipe);
    const on = (place, name, libraries) =>
      attempt(suite, name, places[place], `${top}/${place}-${all.indexOf(name)}`, libraries);
    const { faults, outcomes } = await judgeAll(
      label,
      { recipe },
      names,
      (name) => judge(name, on),
      TESTS_AT_ONCE,
    );
    expect(faults.sort()).toEqual([]);
    return outcomes;
  }

  test(`${suite.name}: what passes natively passes on the simulator, or has a known cause`, async () => {
    const outcomes = await judgeSuite(suite.name, "irix-mips64", async (name, on) => {
      if (!(await passesNatively(suite, name, on))) return { outcome: "not native" };
      const { status, output } = await on("sim", name, ["-pthread", "-lm"]);
      if (status === 0) return { outcome: "pass" };
      // The time limit of a sample is too short to tell.
      if (status === "timeout" && !isFull) return { outcome: "not native" };
      const cause = causeIn(suite.failures, name);
      return cause ? { outcome: cause } : { fault: `${status}: ${output}` };
    });
    const counted = Object.entries(outcomes).filter(([outcome]) => outcome !== "not native");
    const share = outcomes.pass / counted.reduce((sum, [, count]) => sum + count, 0);
    expect(share).toBeGreaterThanOrEqual(isFull ? 0.95 : 0.5);
  });

  test.skipIf(noRld)(
    `${suite.name}: the o32 simulator agrees with SGI's libc ${NEEDS_RLD}`,
    async () => {
      const outcomes = await judgeSuite(`${suite.name}-sgi`, "irix-mips", async (name, on) => {
        const sim = await on("sim", name, []);
        if (["does not build", "timeout"].includes(sim.status)) return { outcome: sim.status };
        const sgi = await on("sgi", name, []);
        if ((sim.status === 0) === (sgi.status === 0)) return { outcome: "agree" };
        const cause = causeIn(suite.differences, name);
        const fault = `${sim.status} here, ${sgi.status} on SGI's: ${sim.status ? sim.output : sgi.output}`;
        return cause ? { outcome: cause } : { fault };
      });
      expect(outcomes.agree).toBeGreaterThan(0);
    },
  );
}
