import { testMutations } from "./mutations.js";

testMutations({ seed: 1, numRuns: 1000 });
