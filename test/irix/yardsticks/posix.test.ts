// The conformance tests of the Open POSIX Test Suite, from Debian's posixtestsuite.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll } from "vitest";
import { fromDebian } from "../../patches/yardsticks/support.js";
import { conformance } from "./conformance.js";
import * as causes from "./posix-causes.js";

let suite;
beforeAll(async () => {
  const lists =
    "-o Dir::Etc::sourcelist=$PWD/list -o Dir::Etc::sourceparts=$PWD/lists/partial -o Dir::State::lists=$PWD/lists -o Dir::Cache=$PWD";
  suite = await fromDebian(
    "posixtestsuite",
    `mkdir -p lists/partial
    apt-get indextargets --format 'deb-src [trusted=yes] $(REPO_URI) $(RELEASE) main' | sort -u >list
    apt-get -qq ${lists} update
    apt-get -qq ${lists} source --download-only --tar-only posixtestsuite
    tar -xf posixtestsuite_*.orig.tar.gz`,
  );
});

// A test that sets the clock, or aims at a process that it did not start, is never run.
const UNSAFE =
  /clock_settime *\(|settimeofday|\b(kill|killpg|sigqueue|sched_set\w+) *\( *(1|999999) *,/;

const sourceOf = (name) => path.join(suite, "conformance", `${name}.c`);

conformance(
  {
    name: "posixtestsuite",
    ...causes,
    tests: () =>
      readdirSync(path.join(suite, "conformance"), { recursive: true })
        .flatMap((file) => /^(.*\/\d+-\d+(-buildonly)?)\.c$/.exec(file)?.[1] ?? [])
        .filter(
          (name) =>
            !name.includes("speculative") && !UNSAFE.test(readFileSync(sourceOf(name), "latin1")),
        )
        .sort(),
    describe(name) {
      const flags = ["-std=gnu99", "-D_XOPEN_SOURCE=600", `-I${suite}/include`, sourceOf(name)];
      if (!/\bmain\s*\(/.test(readFileSync(sourceOf(name), "latin1")))
        return { flags: [...flags, "-c"] };
      return { flags, run: (launcher) => ({ command: [...launcher, "./a.out"] }) };
    },
  },
  12,
);
