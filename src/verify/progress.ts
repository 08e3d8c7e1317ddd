import type { ProbeResult } from "./report.js";

export interface Progress {
  advance: (result: ProbeResult) => void;
  clear: () => void;
}

/** One line on stderr, which a terminal sees updated and then removed. */
export function startProgress(title: string, total: number): Progress {
  const { stderr } = process;
  if (!stderr.isTTY) {
    console.error(`${title}: ${total} ${total === 1 ? "probe" : "probes"}`);
    return { advance: () => undefined, clear: () => undefined };
  }
  const show = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  let done = 0;
  show(`${title}: 0/${total}`);
  return {
    advance: ({ name }) => show(`${title}: ${++done}/${total} ${name}`),
    clear: () => show(""),
  };
}
