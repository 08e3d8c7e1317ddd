import os from "node:os";

const GIB = 1024 ** 3;
const COMPILE_BYTES = GIB;
const LINK_BYTES = 3 * GIB;

/** A job for each core, as far as the memory goes. */
export function defaultJobs(): number {
  return fitting(os.availableParallelism(), COMPILE_BYTES);
}

/** How many of the jobs may be links at once. */
export function linkJobs(jobs: number): number {
  return fitting(jobs, LINK_BYTES);
}

function fitting(jobs: number, bytesEach: number): number {
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(jobs, Math.floor(memory / bytesEach)));
}
