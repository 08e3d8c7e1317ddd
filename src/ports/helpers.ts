import path from "node:path";
import { targetCompilers } from "../launch/compilers.js";
import { interpose, launcherEnvironment } from "../launch/launcher.js";
import type { StepContext } from "../steps/context.js";
import type { PortTask } from "../steps/step.js";
import { digestValue } from "../store/digest.js";
import { inventoryOf } from "../store/entry.js";
import { entryName, outputOf } from "../store/layout.js";

/** Puts ccache and distcc in front of the port's compilers, and returns what they need to know. */
export async function useHelpers(
  { toolchain, ports, source }: PortTask,
  folders: Record<"toolchain" | "build", string>,
  { helpers }: StepContext,
): Promise<NodeJS.ProcessEnv> {
  const { triple } = toolchain;
  // With neither too, since the compiler's own path is in what it writes for a debugger.
  await interpose({ prefix: folders.toolchain, triple });
  // ccache knows the files that a compile has read, and not those that it looked for in vain.
  const names = inventoryOf(entryName(source))?.items.map(({ name }) => name);
  return launcherEnvironment(helpers, {
    folder: path.dirname(folders.build),
    identity: digestValue([[toolchain, ...ports].map(({ key }) => key), names]),
    portable: targetCompilers({ prefix: outputOf(toolchain), triple }, toolchain.key),
  });
}
