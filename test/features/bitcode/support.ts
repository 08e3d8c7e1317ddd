import { chmodSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { hostLlvm } from "../../patches/host-llvm.js";
import { scratch } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";
import { shell, tryShell } from "../../toolchain/build-systems/shell.js";

/** A program that prints 42. */
export const TWO_FILES = {
  "main.c": '#include <stdio.h>\nint answer(void);\nint main(void) { printf("%d", answer()); }\n',
  "answer.c": "int answer(void) { return 42; }\n",
};

/** A folder of sources, with the host's clang and LLVM tools on PATH under their plain names. */
export function workshop(files = TWO_FILES, env = {}) {
  const cwd = scratch(files);
  for (const name of Object.keys(files).filter((each) => each.endsWith(".sh"))) {
    chmodSync(path.join(cwd, name), 0o755);
  }
  const PATH = [`${process.env.XTC_HOME}/bin`, `${hostLlvm}/bin`, process.env.PATH].join(":");
  const options = { cwd, env: { PATH, ...env } };
  const bitcode = (...args) => xtc(["bitcode", ...args], options);
  const json = async (...args) => {
    const { stdout, stderr } = await bitcode(...args, "--json");
    expect(stdout, stderr).not.toBe("");
    return JSON.parse(stdout);
  };
  const tryCapture = (script, ...flags) => bitcode("capture", ...flags, "--", "sh", "-ec", script);
  return {
    cwd,
    bitcode,
    json,
    tryCapture,
    sh: (script) => shell(script, options),
    trySh: (script) => tryShell(script, options),
    async capture(script, ...flags) {
      const result = await tryCapture(script, ...flags);
      expect(result.exitCode, result.stdout + result.stderr).toBe(0);
      return result;
    },
    /** The names of the sources whose bitcode is in these files. */
    async sources(...inputs) {
      const { modules } = await json("info", ...inputs);
      return modules.map(({ source }) => source).sort();
    },
    /** What the program prints that is compiled from the bitcode in these files. */
    async replay(...inputs) {
      const { exitCode, stderr } = await bitcode("extract", ...inputs, "-o", "whole.bc");
      expect(exitCode, stderr).toBe(0);
      return shell("clang++ whole.bc -o replayed && ./replayed", options);
    },
  };
}
