import { testMutations } from "./mutations.js";

// A failure prints its seed, which XTC_SEED repeats.
testMutations({ seed: Number(process.env.XTC_SEED ?? Date.now()), numRuns: 100_000 });
