// Only the command line prints. Work that has something to say on the way says it here.

/** One line that says how far a task is. */
export interface StatusLine {
  /** Whether the line is drawn again in place, so that frequent updates cost nothing. */
  isLive: boolean;
  /** Updates a live line, and otherwise does nothing. */
  show(text: string): void;
  /** Updates a live line, and otherwise adds a line to the log. */
  log(text: string): void;
  clear(): void;
}

export interface Named {
  name: string;
}

export type StepEnding = "done" | "failed" | "stopped";

/** Follows the steps of one build. */
export interface Progress {
  /** The step has been given a job. This may be called more than once for a step. */
  begin(step: Named): void;
  update(step: Named, status: string): void;
  end(step: Named, ending: StepEnding): void;
  close(): Promise<void>;
}

export interface Listener {
  warn(message: string): void;
  inform(text: string): void;
  startStatusLine(title: string): StatusLine;
  startProgress(steps: readonly Named[]): Promise<Progress>;
}

const ignore = (): void => undefined;

let listener: Listener = {
  warn: ignore,
  inform: ignore,
  startStatusLine: () => ({ isLive: false, show: ignore, log: ignore, clear: ignore }),
  startProgress: () =>
    Promise.resolve({ begin: ignore, update: ignore, end: ignore, close: () => Promise.resolve() }),
};

/** Sends all later events to this listener. Until then they are dropped. */
export function setListener(next: Listener): void {
  listener = next;
}

/** Tells the user, in xtc's name, of something that does not stop the work. */
export function warn(message: string): void {
  listener.warn(message);
}

/** Passes on a text as it is, such as a loader's own message. */
export function inform(text: string): void {
  listener.inform(text);
}

export function startStatusLine(title: string): StatusLine {
  return listener.startStatusLine(title);
}

export function startProgress(steps: readonly Named[]): Promise<Progress> {
  return listener.startProgress(steps);
}
