import { execa } from "execa";
import { builtSimulator, builtToolchain, recipes } from "../support/toolchains.js";

const { XTC_QEMU_IRIX: qemuIrix, XTC_IRIX_ROOT: irixRoot } = process.env;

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
    name: "irix-mips on SGI's libc (needs XTC_QEMU_IRIX and XTC_IRIX_ROOT)",
    recipe: "irix-mips",
    sgi: true,
    missing: !qemuIrix || !irixRoot,
    command: () => [qemuIrix, "-L", irixRoot],
  },
];

export const cc = (recipe, args, options = {}) =>
  execa(builtToolchain(recipe).tool("cc"), args, options);

export function run(runner, args, options = {}) {
  const [file, ...first] = runner.command();
  return execa(file, [...first, ...args], options);
}
