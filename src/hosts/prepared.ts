import { appendFileSync } from "node:fs";

/** Whether an outer xtc has made this host ready: started its emulator, or built its simulator. */
export function isPrepared(host: string): boolean {
  return process.env.XTC_PREPARED === host;
}

/** Tells the outer xtc that a program has run. */
export function countRun(): void {
  if (process.env.XTC_RUN_COUNT) appendFileSync(process.env.XTC_RUN_COUNT, ".");
}
