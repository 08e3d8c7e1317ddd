// The programs that a port's build runs on the build machine. No toolchain is in their keys, so one
// build of each serves every target.
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { digestValue } from "../../base/files/digest.js";
import { layTree } from "../../base/files/tree.js";
import { runScript } from "../../engine/drivers/script.js";
import {
  identityOf,
  requirementIn,
  requirementValue,
  type Findings,
} from "../../engine/requirements/find.js";
import { partOf, planSources } from "../../engine/sources/plan.js";
import { withFindings, type StepContext } from "../../engine/steps/context.js";
import type { Step } from "../../engine/steps/step.js";
import { parseTemplate } from "../../recipe/template.js";
import { laySource, withPlainFolder } from "./folders.js";
import type { NativeTool } from "./port.js";

/** `own` is the port's patched source. */
export function planNativeTool(tool: NativeTool, own: Step, findings: Findings): Step {
  const { name, archives, run } = tool;
  const part = partOf(name, { from: name, paths: [] }, []);
  const source = (archives && planSources({ [name]: { archives } }, [part]).get(name)) ?? own;
  const used = parseTemplate(run).names.flatMap((each) => requirementIn(each) ?? []);
  return {
    name: `tool ${name}`,
    key: digestValue({
      run,
      source: source.key,
      host: used.map((each) => identityOf(findings, each)),
    }),
    needs: [source],
    requires: [],
    task: { run: (context) => buildNativeTool(run, source, withFindings(context, findings)) },
  };
}

function buildNativeTool(script: string, source: Step, context: StepContext): Promise<void> {
  return withPlainFolder(context, async (top) => {
    const folders = { source: path.join(top, "source"), out: path.join(top, "out") };
    await context.withJobs(1, () => laySource(source, folders.source));
    await mkdir(folders.out);
    const values: Record<string, string> = { ...folders, jobs: String(context.jobs) };
    const valueOf = (name: string): string =>
      values[name] ?? requirementValue(context.findings, name);
    await runScript(script, { cwd: folders.source, env: { TMPDIR: top }, valueOf }, context);
    await layTree(folders.out, context.workspace.out, "copy");
  });
}
