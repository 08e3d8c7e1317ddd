import { test } from "vitest";
import { compareWithModel, seedsFrom } from "./generator/compare.js";
import { builds } from "./programs.js";

const BATCH = 50;
const batches = (count, cxx) =>
  Array.from({ length: count / BATCH }, (_, index) => ({ first: index * BATCH, cxx }));
const runs = [...batches(1000, false), ...batches(200, true)].flatMap((batch) =>
  builds.map((build) => ({ ...build, ...batch })),
);

test.each(runs)(
  "the programs from seed $first agree with the model on $recipe at $level (C++: $cxx)",
  (run) => compareWithModel(run, seedsFrom(run.first, BATCH)),
);
