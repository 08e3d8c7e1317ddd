import { test } from "vitest";
import { compareWithModel, LANGUAGES, seedsFrom } from "./generator/compare.js";
import { builds } from "./programs.js";

const BATCH = 50;
const batches = (count, language) =>
  Array.from({ length: count / BATCH }, (_, index) => ({ first: index * BATCH, ...language }));
const runs = LANGUAGES.flatMap((each) => batches(each.cxx ? 200 : 1000, each)).flatMap((batch) =>
  builds.map((build) => ({ ...build, ...batch })),
);

test.each(runs)(
  "the programs from seed $first agree with the model on $recipe at $level in $language",
  (run) => compareWithModel(run, seedsFrom(run.first, BATCH)),
);
