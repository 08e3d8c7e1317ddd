import path from "node:path";
import { targetCompilers } from "../launch/compilers.js";
import { interpose, launcherEnvironment } from "../launch/launcher.js";
import type { StepContext } from "../steps/context.js";
import type { PortTask } from "../steps/step.js";
import { digestValue } from "../store/digest.js";
import { outputOf } from "../store/layout.js";

/** Puts ccache and distcc in front of the port's compilers, and returns what they need to know. */
export async function useHelpers(
  { toolchain, ports }: PortTask,
  folders: Record<"toolchain" | "build", string>,
  { helpers }: StepContext,
): Promise<NodeJS.ProcessEnv> {
  if (!helpers.ccache && !helpers.distcc) return {};
  const { triple } = toolchain;
  await interpose({ prefix: folders.toolchain, triple });
  return launcherEnvironment(helpers, {
    folder: path.dirname(folders.build),
    identity: digestValue([toolchain, ...ports].map(({ key }) => key)),
    portable: targetCompilers({ prefix: outputOf(toolchain), triple }, toolchain.key),
  });
}
