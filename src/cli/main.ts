import { Command, CommanderError } from "commander";
import { UsageError } from "../base/errors.js";
import { setListener } from "../base/events.js";
import { refuseAlteredText } from "../base/files/given.js";
import { aboutPackage } from "../base/locations.js";
import { interruptionSignal } from "../base/process/interruption.js";
import { useOwnPrograms } from "../base/tools.js";
import * as bitcode from "./commands/bitcode.js";
import * as build from "./commands/build.js";
import * as bundle from "./commands/bundle.js";
import * as check from "./commands/check.js";
import * as clean from "./commands/clean.js";
import * as completion from "./commands/completion.js";
import * as debug from "./commands/debug.js";
import * as deploy from "./commands/deploy.js";
import * as diff from "./commands/diff.js";
import * as doctor from "./commands/doctor.js";
import * as env from "./commands/env.js";
import * as exec from "./commands/exec.js";
import * as explain from "./commands/explain.js";
import * as list from "./commands/list.js";
import * as lock from "./commands/lock.js";
import * as newCommand from "./commands/new.js";
import * as packageCommand from "./commands/package.js";
import * as pass from "./commands/pass.js";
import * as patch from "./commands/patch.js";
import * as pathCommand from "./commands/path.js";
import * as port from "./commands/port.js";
import * as run from "./commands/run.js";
import * as show from "./commands/show.js";
import * as store from "./commands/store.js";
import * as sysroot from "./commands/sysroot.js";
import * as testRuntimes from "./commands/test-runtimes.js";
import * as verify from "./commands/verify.js";
import { reportCode, reportError } from "./print/error.js";
import { printingListener } from "./print/listener.js";
import { prepareDataFolder } from "../features/migration/prepare.js";

const WRONG_USAGE = 2;

// Each of these imports its work only when it runs, so that no command pays for the others.
const commands = [
  doctor,
  list,
  show,
  build,
  pathCommand,
  env,
  exec,
  newCommand,
  check,
  explain,
  run,
  debug,
  deploy,
  verify,
  port,
  bundle,
  testRuntimes,
  sysroot,
  patch,
  lock,
  packageCommand,
  diff,
  bitcode,
  pass,
  clean,
  store,
  completion,
];

/** Runs the command that the arguments name, and sets the exit status. */
export async function runCommandLine(): Promise<void> {
  const { version, description } = aboutPackage();
  const program = new Command("xtc")
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError("Add --help for the usage.")
    .exitOverride();

  // A reader such as `head` may close the pipe once it has seen enough.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = reportError(error);
  });

  setListener(printingListener);
  const signal = interruptionSignal();
  let wantsJson = false;
  for (const command of commands) command.register(program, signal);
  program.hook("preAction", async (_program, command) => {
    wantsJson = command.getOptionValue("json") === true;
    refuseAlteredText();
    useOwnPrograms();
    // That one has none of the user's environment, and so must not look for the data folder.
    if (command.name() !== run.CRASH_COMMAND) await prepareDataFolder(signal);
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = reportWrongUsage(error);
    else process.exitCode = reportError(signal.aborted ? signal.reason : error, wantsJson);
  }
}

/** Commander has printed the message itself. It also ends --help and --version by an error. */
function reportWrongUsage({ exitCode, code, message }: CommanderError): number {
  if (exitCode === 0) return 0;
  const json = process.argv.includes("--json");
  if (code !== "commander.help")
    reportCode(new UsageError("bad-usage", message.replace(/^error: /, "")), json);
  return WRONG_USAGE;
}
