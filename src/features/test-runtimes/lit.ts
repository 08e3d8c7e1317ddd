import { copyFile, mkdir, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { packageRoot } from "../../base/locations.js";
import { humbleWords } from "../../base/process/humble.js";
import type { LentHost } from "../../catalog/lend.js";
import { runCommand } from "../../engine/steps/command.js";
import { StepLog } from "../../engine/steps/log.js";
import { toolPath, type Toolchain } from "../../toolchain/toolchain.js";
import { SUITES } from "./select.js";

export interface LitRun {
  python: string;
  /** The folder that has lit and the suites. */
  source: string;
  toolchain: Toolchain;
  lent: LentHost;
  features: readonly string[];
  journal: string;
  log: string;
  jobs: number;
  seconds: number;
  signal: AbortSignal;
  /** This is called now and then while the tests run. */
  onProgress: () => void;
}

/** Runs tests with LLVM's own lit. Their results go to the journal. */
export function runLit(tests: readonly string[], run: LitRun): Promise<void> {
  // lit puts paths into shell commands without quotes, so it sees all through links of plain names.
  return withTemporaryFolder(async (top) => {
    const { toolchain, lent, signal } = run;
    const suites = path.join(packageRoot, "toolchains/suites");
    const links = { source: run.source, toolchain: toolchain.prefix, suites };
    for (const [name, place] of Object.entries(links)) await symlink(place, path.join(top, name));
    for (const suite of SUITES) {
      await mkdir(path.join(top, suite));
      await copyFile(path.join(suites, "lit.cfg.py"), path.join(top, suite, "lit.site.cfg.py"));
    }
    const list = path.join(top, "tests");
    await writeFile(list, tests.map((name) => `${path.join(top, name)}\n`).join(""));

    const linked = { prefix: path.join(top, "toolchain"), triple: toolchain.triple };
    const threads = lent.host.lacks?.("threads") === undefined;
    const parameters = {
      top,
      journal: run.journal,
      compiler: toolPath(linked, "c++"),
      target_triple: toolchain.triple,
      flags: threads ? "-pthread" : "",
      additional_features: [...run.features, ...(threads ? [] : ["no-threads"]), "xtc"].join(","),
    };
    const command = [
      ...(await humbleWords("rights")),
      ...[run.python, path.join(top, "source/llvm/utils/lit/lit.py"), "-j", String(run.jobs)],
      ...["--ignore-fail", "--order=random", "--no-progress-bar", `@${list}`],
      ...Object.entries(parameters).map((pair) => `--param=${pair.join("=")}`),
    ];
    const env = {
      ...lent.environment,
      XTC_RUN: toolPath(linked, "run"),
      XTC_TEST_SECONDS: String(run.seconds),
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONUNBUFFERED: "1",
    };
    const log = new StepLog(run.log);
    try {
      const setting = { folder: top, log, signal, report: run.onProgress };
      await runCommand(command, setting, { env, status: () => "" });
    } finally {
      log.close();
    }
  });
}
