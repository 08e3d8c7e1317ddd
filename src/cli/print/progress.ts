import type { Named, Progress } from "../../base/events.js";

const PLAIN_INTERVAL_MS = 10_000;

/** Shows on stderr how a build is going. */
export async function printProgress(steps: readonly Named[]): Promise<Progress> {
  // A serial line or a container may be a terminal that has no size.
  if (!process.stderr.columns || process.env.TERM === "dumb") return plainProgress(steps.length);
  return (await import("./progress-terminal.js")).terminalProgress(steps);
}

export function secondsSince(start: number): string {
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

/** A line for each start and end, and one now and then from a long step. */
function plainProgress(total: number): Progress {
  const started = new Map<Named, number>();
  const shown = new Map<Named, number>();
  let done = 0;
  const show = (step: Named, text: string): void => {
    shown.set(step, performance.now());
    console.error(`[${done}/${total}] ${step.name}: ${text}`);
  };
  return {
    begin(step) {
      if (started.has(step)) return;
      started.set(step, performance.now());
      show(step, "started");
    },
    update(step, status) {
      if (performance.now() - (shown.get(step) ?? -Infinity) > PLAIN_INTERVAL_MS)
        show(step, status);
    },
    end(step, ending) {
      const start = started.get(step);
      if (ending === "done") done += 1;
      if (start !== undefined) show(step, `${ending} after ${secondsSince(start)}`);
      else if (ending === "done") show(step, "done by another xtc");
    },
    close: () => Promise.resolve(),
  };
}
