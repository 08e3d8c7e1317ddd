#!/usr/bin/env node
// An up-to-date build is answered from memory, in less time than the rest of xtc takes to load.
import { recallAnswer } from "./base/files/answers.js";

const words = process.argv.slice(2);
const answer = words[0] === "build" ? recallAnswer(words) : undefined;
if (answer === undefined) await (await import("./cli/main.js")).runCommandLine();
else console.log(answer);
