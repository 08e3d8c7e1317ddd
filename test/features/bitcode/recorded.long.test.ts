// Other people's programs run their own tests, and every call between two of their functions is
// recorded. Each must be in the graph.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { copyPortSource } from "../../../scripts/bench/port-source.js";
import { repository } from "../../support/xtc.js";
import { workshop } from "./support.js";

const FLAGS = "-O0 -w -fno-pie -no-pie -finstrument-functions-after-inlining";

/** Lua's release has no tests. This names the folder `testes` of its repository, at v5.4.4. */
const luaTests = process.env.XTC_LUA_TESTS;

/** SQLite's tests refuse to run if they may read every file. */
const AS_USER =
  process.getuid() === 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";

const sqliteScripts = readFileSync(
  path.join(repository, "recipes/ports/sqlite/scripts.txt"),
  "utf8",
)
  .replace(/^#.*/gm, "")
  .replace(/\s+/g, " ");

const projects = [
  {
    port: "lua",
    isSkipped: !luaTests,
    build: `clang ${FLAGS} -DLUA_USE_POSIX $(ls lua/src/*.c | grep -v luac.c) recorder.o -lm -o program`,
    run: 'cp -r "$XTC_LUA_TESTS" tests; cd tests; ../program -e_U=true all.lua',
  },
  {
    port: "sqlite",
    build: `cd sqlite; ./configure --disable-shared --disable-readline
      make testfixture CC="clang ${FLAGS}" CFLAGS= LIBTCL="../recorder.o -ltcl8.6"; mv testfixture ../program`,
    run: `cd sqlite; set -f; ${AS_USER} ../program test/permutations.test veryquick ${sqliteScripts} >log || true
      grep 'errors out of' log`,
  },
  {
    port: "ninja",
    build: `cmake -S ninja -B out -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Debug \\
        -DCMAKE_CXX_FLAGS="${FLAGS}" -DCMAKE_EXE_LINKER_FLAGS=$PWD/recorder.o
      ninja -C out ninja_test; mv out/ninja_test program`,
    run: "./program",
  },
];

/** Gives the names of the function that holds an address. A constructor may have two. */
function functionFinder(listing) {
  const functions = [...listing.matchAll(/^(\w+) (\w+) [tTW] (\S+)$/gm)].map(
    ([, start, size, name]) => ({ start: parseInt(start, 16), size: parseInt(size, 16), name }),
  );
  return (address) =>
    functions
      .filter(({ start, size }) => address >= start && address < start + size)
      .map(({ name }) => name);
}

for (const { port, isSkipped, build, run } of projects) {
  test.skipIf(isSkipped)(`each call that ${port}'s tests make is in the graph`, async () => {
    const { cwd, sh, capture, bitcode, json } = workshop({});
    await copyPortSource(port, `${cwd}/${port}`);
    await sh(`cc -O2 -c '${import.meta.dirname}/recorder.c'`);
    await capture(build);
    await sh(`export CALLS=$PWD/calls; ${run}`);

    const namesAt = functionFinder(await sh("llvm-nm -S program"));
    const { stdout: drawing } = await bitcode("query", "program", "--dot");
    const arrows = drawing.matchAll(/^ {2}"(\S+?)(?:\.\d+)*" -> "(\S+?)(?:\.\d+)*"/gm);
    const graph = new Set([...arrows].map(([, caller, callee]) => `${caller} ${callee}`));
    // A system library may end in a jump to what the program exports, and a thunk always does.
    const exported = new Set((await sh("llvm-nm -Dj --defined-only program")).split("\n"));
    const throughThunks = [...graph].map((pair) => pair.replace(/ _ZThn\d+_/, " _Z"));
    const known = new Set([...graph, ...throughThunks]);
    const [happened, missed] = [new Set(), new Set()];
    for (const line of new Set(readFileSync(`${cwd}/calls`, "utf8").trim().split("\n"))) {
      const [place, callee] = line.split(" ").map(Number);
      const pairs = namesAt(place - 1).flatMap((from) =>
        namesAt(callee).map((to) => `${from} ${to}`.replace(/\.\d+\b/g, "")),
      );
      const isKnown = pairs.some((pair) => known.has(pair));
      if (!isKnown && (pairs.length === 0 || exported.has(namesAt(callee)[0]))) continue;
      happened.add(pairs[0]);
      if (!isKnown) missed.add(pairs[0]);
    }
    const { calls, mean, meanByType } = await json("query", "program", "indirect");
    console.log(port, { pairs: happened.size, indirect: calls.length, mean, meanByType });
    expect(happened.size).toBeGreaterThan(1000);
    expect([...missed]).toEqual([]);
  });
}
