import { Argument, type Command } from "commander";

export function register(program: Command): void {
  program
    .command("completion")
    .description("print a script with which your shell completes xtc's words")
    .addArgument(new Argument("<SHELL>").choices(["bash", "zsh", "fish"]))
    .action(async (shell: string) => {
      const { fillTemplate } = await import("../../toolchain/files/templates.js");
      console.log(fillTemplate(`completion.${shell}`, {}).trimEnd());
    });

  // Those scripts start this with the words after "xtc", up to the one that is being typed.
  program
    .command("complete", { hidden: true })
    .argument("[WORD...]")
    .action(async (words: string[]) => {
      const { completionsOf } = await import("./complete.js");
      for (const word of await completionsOf(program, words)) console.log(word);
    });
}
