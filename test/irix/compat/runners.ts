import { execa } from "execa";
import { irixRoot, NEEDS_RLD, noRld, qemuIrix } from "../../support/sgi.js";
import { builtSimulator, builtToolchain, recipes } from "../../support/toolchains.js";

/** Each place where an IRIX program can run. One that is `missing` must be skipped. */
export const runners = [
  ...recipes.map((recipe) => ({
    name: `${recipe} on the simulator`,
    recipe,
    sgi: false,
    missing: false,
    command: () => [builtSimulator(recipe)],
  })),
  {
    name: `irix-mips on SGI's libc ${NEEDS_RLD}`,
    recipe: "irix-mips",
    sgi: true,
    missing: noRld,
    command: () => [qemuIrix, "-L", irixRoot],
  },
];

export const cc = (recipe, args, options = {}) =>
  execa(builtToolchain(recipe).tool("cc"), args, options);

export function run(runner, args, options = {}) {
  const [file, ...first] = runner.command();
  return execa(file, [...first, ...args], options);
}
