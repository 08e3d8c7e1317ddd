import { Listr, ListrLogger, ProcessOutput } from "listr2";
import type { Named, Progress, StepEnding } from "../../base/events.js";
import { secondsSince } from "./progress.js";

interface Row {
  start?: number;
  setTitle?: (title: string) => void;
  end?: (ending: StepEnding) => void;
}

/** A live list with a row for each step. listr2 only draws; the steps are scheduled elsewhere. */
export function terminalProgress(steps: readonly Named[]): Progress {
  const rows = new Map<Named, Row>();
  const logger = new ListrLogger({
    processOutput: new ProcessOutput(process.stderr, process.stderr),
  });
  const list = new Listr([], {
    concurrent: true,
    exitOnError: false,
    registerSignalListeners: false,
    forceTTY: true,
    rendererOptions: { logger, showErrorMessage: false },
  });
  for (const step of steps) {
    const row: Row = {};
    const ended = new Promise<StepEnding>((resolve) => (row.end = resolve));
    rows.set(step, row);
    list.add({
      title: `${step.name}: waiting`,
      async task(_, task) {
        row.setTitle = (title) => (task.title = title);
        const ending = await ended;
        task.title = row.start ? `${step.name}: ${secondsSince(row.start)}` : step.name;
        if (ending === "stopped") task.skip(`${step.name}: stopped`);
        if (ending === "failed") throw new Error(ending);
      },
    });
  }
  const drawn = list.run();
  const update = (step: Named, status: string): void =>
    rows.get(step)?.setTitle?.(`${step.name}: ${status}`);
  return {
    begin(step) {
      const row = rows.get(step);
      if (row) row.start ??= performance.now();
      update(step, "running");
    },
    update,
    end: (step, ending) => rows.get(step)?.end?.(ending),
    async close() {
      for (const row of rows.values()) row.end?.("stopped");
      await drawn;
    },
  };
}
