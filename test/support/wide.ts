/** `npm run test:wide` sets this, for the repeats of tests that CI has no time for. */
export const isWide = Boolean(process.env.XTC_WIDE);
export const NEEDS_WIDE = "(needs XTC_WIDE)";

/** Rows that repeat a test on another server, ABI or target. */
export const ifWide = (...rows) => (isWide ? rows : []);
