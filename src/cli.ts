#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { UsageError } from "./base/errors.js";
import { setListener } from "./base/events.js";
import { refuseAlteredText } from "./base/files/given.js";
import { aboutPackage } from "./base/locations.js";
import { interruptionSignal } from "./base/process/interruption.js";
import * as bitcode from "./cli/commands/bitcode.js";
import * as build from "./cli/commands/build.js";
import * as bundle from "./cli/commands/bundle.js";
import * as check from "./cli/commands/check.js";
import * as clean from "./cli/commands/clean.js";
import * as deploy from "./cli/commands/deploy.js";
import * as diff from "./cli/commands/diff.js";
import * as doctor from "./cli/commands/doctor.js";
import * as env from "./cli/commands/env.js";
import * as exec from "./cli/commands/exec.js";
import * as explain from "./cli/commands/explain.js";
import * as list from "./cli/commands/list.js";
import * as lock from "./cli/commands/lock.js";
import * as packageCommand from "./cli/commands/package.js";
import * as pass from "./cli/commands/pass.js";
import * as patch from "./cli/commands/patch.js";
import * as pathCommand from "./cli/commands/path.js";
import * as port from "./cli/commands/port.js";
import * as run from "./cli/commands/run.js";
import * as show from "./cli/commands/show.js";
import * as store from "./cli/commands/store.js";
import * as sysroot from "./cli/commands/sysroot.js";
import * as testRuntimes from "./cli/commands/test-runtimes.js";
import * as verify from "./cli/commands/verify.js";
import { reportCode, reportError } from "./cli/print/error.js";
import { printingListener } from "./cli/print/listener.js";
import { prepareDataFolder } from "./features/migration/prepare.js";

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
  check,
  explain,
  run,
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
];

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
  await prepareDataFolder(signal);
});
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = reportWrongUsage(error);
  else process.exitCode = reportError(signal.aborted ? signal.reason : error, wantsJson);
}

/** Commander has printed the message itself. It also ends --help and --version by an error. */
function reportWrongUsage({ exitCode, code, message }: CommanderError): number {
  if (exitCode === 0) return 0;
  const json = process.argv.includes("--json");
  if (code !== "commander.help")
    reportCode(new UsageError("bad-usage", message.replace(/^error: /, "")), json);
  return WRONG_USAGE;
}
