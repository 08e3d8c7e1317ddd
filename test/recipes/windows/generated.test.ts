import { test } from "vitest";
import { compareWithModel, LANGUAGES, seedsFrom } from "./generator/compare.js";
import { builds } from "./programs.js";

const PROGRAMS = 8;
const kinds = builds.flatMap((build) => LANGUAGES.map((language) => ({ ...build, ...language })));

test.each(kinds.map((kind, index) => ({ ...kind, first: 5000 + index * PROGRAMS })))(
  "generated programs agree with the model on $recipe at $level in $language",
  (kind) => compareWithModel(kind, seedsFrom(kind.first, PROGRAMS)),
);

// In 66 and 221 a __finally abandons an unwinding. In the others one runs on a full x87 stack.
test.each(builds)("the rare kinds agree too on $recipe at $level", (build) =>
  compareWithModel({ ...build, cxx: false }, [66, 221, 355, 369, 737]),
);
