import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { scratch } from "../support/scratch.js";
import { hostLlvm } from "./host-llvm.js";

/** Runs the host's lit. Each result has a `name`, a `code` such as PASS, and an `output`. */
export async function lit(args, env = {}) {
  const report = path.join(scratch(), "report.json");
  const script = path.join(hostLlvm, "build/utils/lit/lit.py");
  const { all } = await execa("python3", ["-B", script, "--output", report, ...args], {
    env,
    all: true,
    reject: false,
  });
  expect(existsSync(report), all).toBe(true);
  return JSON.parse(readFileSync(report, "utf8")).tests.map(({ name, code, output }) => ({
    name: name.replace(/^.* :: /, ""),
    code,
    output,
  }));
}
