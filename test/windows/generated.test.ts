import { test } from "vitest";
import { compareWithModel } from "./generator/compare.js";
import { builds } from "./programs.js";

const PROGRAMS = 15;
const kinds = builds.flatMap((build) => [false, true].map((cxx) => ({ ...build, cxx })));

test.each(kinds.map((kind, index) => ({ ...kind, first: 5000 + index * PROGRAMS })))(
  "generated programs agree with the model on $recipe at $level (C++: $cxx)",
  (kind) => compareWithModel(kind, kind.first, PROGRAMS),
);
