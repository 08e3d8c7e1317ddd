#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import * as bitcode from "./commands/bitcode.js";
import * as build from "./commands/build.js";
import * as check from "./commands/check.js";
import * as clean from "./commands/clean.js";
import * as deploy from "./commands/deploy.js";
import * as diff from "./commands/diff.js";
import * as doctor from "./commands/doctor.js";
import * as env from "./commands/env.js";
import * as exec from "./commands/exec.js";
import * as explain from "./commands/explain.js";
import * as list from "./commands/list.js";
import * as lock from "./commands/lock.js";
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
import { prepareDataFolder } from "./data/prepare.js";
import { reportError } from "./errors/report.js";
import { refuseAlteredText } from "./files/given.js";
import { aboutPackage } from "./locations.js";
import { interruptionSignal } from "./process/interruption.js";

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

const signal = interruptionSignal();
for (const command of commands) command.register(program, signal);
program.hook("preAction", async () => {
  refuseAlteredText();
  await prepareDataFolder(signal);
});
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else process.exitCode = reportError(signal.aborted ? signal.reason : error);
}
