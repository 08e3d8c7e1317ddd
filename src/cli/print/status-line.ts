import type { StatusLine } from "../../base/events.js";

/** Keeps one line on stderr, which a terminal sees updated and then removed. */
export function printStatusLine(title: string): StatusLine {
  const { stderr } = process;
  const show = (text: string): void => {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  const log = stderr.isTTY ? show : console.error;
  log(title);
  return { isLive: stderr.isTTY, show, log, clear: () => show("") };
}
