// Real programs, each built under capture by its own build system, whose tree is then removed.
import { describe, expect, test } from "vitest";
import { copyPortSource } from "../../../scripts/bench/port-source.js";
import { workshop } from "./support.js";

// Debian's archive lacks a file that the project names.
const ZLIB = `mkdir zlib/win32; touch zlib/win32/zlib1.rc
  cmake -S zlib -B zlib/out -G Ninja -DCMAKE_BUILD_TYPE=Release
  cmake --build zlib/out --target minigzip zlibstatic`;

const programs = [
  {
    name: "Lua, by make",
    ports: ["lua"],
    build: 'make -C lua/src -j2 lua CC="$CC" AR="$AR rc" RANLIB=true; cp lua/src/lua kept',
    check: `$RUN ./again -e 'print(("%.2f %s"):format(math.pi, select(2, pcall(error, "x"))))'`,
    output: /^3\.14 x$/,
  },
  {
    name: "zlib, by CMake",
    ports: ["zlib"],
    build: `${ZLIB}; cp zlib/out/minigzip zlib/out/libz.so kept`,
    check: "seq 20000 | $RUN ./again | gzip -d | tail -n 1",
    output: /^20000$/,
  },
  {
    name: "libpng, by autotools",
    ports: ["zlib", "libpng"],
    build: `${ZLIB}; z=$PWD/zlib; cp $z/out/libz.a libpng/pngtest.png kept; rm $z/out/libz.so*
      cd libpng; ./configure $HOST CPPFLAGS="-I$z -I$z/out" LDFLAGS=-L$z/out --disable-shared
      make -j2 pnglibconf.h; make -j2 pngtest; cp pngtest ../kept; rm ../kept/libz.a; mv ../kept/*.png ..`,
    check: "$RUN ./again pngtest.png",
    output: /libpng passes test/,
  },
];

describe.each([
  ["natively", "export CC=clang AR=ar"],
  [
    "for irix-mips64",
    'eval "$(xtc env irix-mips64)"; RUN="xtc run" HOST=--host=mips64-sgi-irix6.5',
  ],
])("%s", (_, setUp) => {
  test.each(programs)("$name, compiles back from one module", async (program) => {
    const { cwd, capture, sh } = workshop({});
    for (const port of program.ports) await copyPortSource(port, `${cwd}/${port}`);
    // These builds split $CC at spaces.
    const start = `${setUp}; printf '#!/bin/sh\\nexec "%s" "$@"\\n' "$CC" >cc; chmod +x cc
      export CC=$PWD/cc AR=$(basename "$AR")`;
    await capture(`${start}; mkdir kept; ${program.build}`);
    await sh(`rm -rf ${program.ports.join(" ")}`);
    expect(await sh("xtc bitcode extract kept/* -o whole.bc")).toBe("");
    await sh(`${start}; $CC -O2 whole.bc -lm -o again`);
    expect(await sh(`${start}; ${program.check}`)).toMatch(program.output);
  });
});
