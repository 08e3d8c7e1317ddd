import type { Listener } from "../../base/events.js";
import { printProgress } from "./progress.js";
import { printStatusLine } from "./status-line.js";

/** Prints events to stderr, which keeps stdout for results. */
export const printingListener: Listener = {
  warn: (message) => console.error(`xtc: ${message}`),
  inform: (text) => console.error(text),
  startStatusLine: printStatusLine,
  startProgress: printProgress,
};
