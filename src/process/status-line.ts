export interface StatusLine {
  /** Seen only at a terminal. */
  show(text: string): void;
  /** The same at a terminal, and a line of its own anywhere else. */
  log(text: string): void;
  clear(): void;
}

/** One line on stderr, which a terminal sees updated and then removed. */
export function startStatusLine(title: string): StatusLine {
  const { stderr } = process;
  const show = (text: string): void => {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  const log = stderr.isTTY ? show : console.error;
  log(title);
  return { show, log, clear: () => show("") };
}
