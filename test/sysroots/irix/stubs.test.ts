import { existsSync, readlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";
import {
  definitions,
  includes,
  installed,
  parse,
  publicHeaders,
  sysrootSource,
  targets,
} from "./sysroot.js";

const sonames = ["libc.so.1", "libgen.so", "libm.so", "libpthread.so"];

/** What the headers declare, as pairs of linker name and symbol type. C++ shows a lost extern "C". */
async function declarations(recipe, language) {
  const { stdout } = await parse(
    recipe,
    ["-x", language, "-fno-builtin", "-Xclang", "-ast-dump=json", "-"],
    {
      input: includes(publicHeaders),
    },
  );
  const types = { FunctionDecl: "FUNC", VarDecl: "OBJECT" };
  return JSON.parse(stdout)
    .inner.flatMap((node) => (node.kind === "LinkageSpecDecl" ? (node.inner ?? []) : node))
    .filter((node) => node.kind in types && !node.isImplicit)
    .filter((node) => node.name !== "_rld_new_interface") // rld defines it.
    .map((node) => [node.mangledName, types[node.kind]]);
}

describe.each(targets)("$abi", ({ recipe, libraries, startFiles }) => {
  const stub = (soname) => installed(recipe, libraries, soname);

  test.each(["c", "c++"])(
    "a stub defines everything that the headers declare in %s",
    async (language) => {
      const stubs = await Promise.all(sonames.map((soname) => definitions(recipe, stub(soname))));
      const declared = await declarations(recipe, language);
      expect(declared).toContainEqual(["printf", "FUNC"]);
      expect(
        declared.filter(([name, type]) => !stubs.some((symbols) => symbols.get(name) === type)),
      ).toEqual([]);
    },
  );

  test("libc offers nothing undeclared but what crt1.o needs and what the overlay declares", async () => {
    const c99 =
      `fmax fmaxf fmaxl fmin fminf fminl frexpf ilogbf ldexpf logbf nan nanf nanl nearbyint
      nearbyintf nearbyintl nextafterf nexttowardl`.split(/\s+/);
    const declared = new Map(await declarations(recipe, "c"));
    const names = [...(await definitions(recipe, stub("libc.so.1"))).keys()];
    expect(names.filter((name) => !declared.has(name)).sort()).toEqual([
      "__readenv_sigfpe",
      "_environ",
      ...(recipe === "irix-mips" ? [] : c99),
    ]);
  });

  test("each stub has SGI's soname", async () => {
    const { stdout } = await execa(builtToolchain(recipe).tool("readelf"), [
      "-d",
      ...sonames.map(stub),
    ]);
    expect([...stdout.matchAll(/soname: \[(.*)\]/g)].map(([, name]) => name)).toEqual(sonames);
    expect(readlinkSync(stub("libc.so"))).toBe("libc.so.1");
  });

  test("crt1.o defines what rld and SGI's objects look for", async () => {
    const symbols = await definitions(recipe, installed(recipe, startFiles, "crt1.o"), "--syms");
    expect([...symbols.keys()].sort()).toEqual([
      "__Argc",
      "__Argv",
      "__istart",
      "__rld_obj_head",
      "__start",
    ]);
  });
});

const root = process.env.XTC_IRIX_ROOT;

test.skipIf(!root).for(["libc.so.1", "libm.so", "libgen.so"])(
  "SGI's o32 %s has every symbol of the stub (needs XTC_IRIX_ROOT)",
  async (soname, { skip }) => {
    const real = ["lib", "usr/lib"]
      .map((folder) => path.join(root, folder, soname))
      .find(existsSync);
    skip(!real && soname === "libgen.so", "this root has no libgen.so");
    const ours = await definitions("irix-mips", installed("irix-mips", "usr/lib", soname));
    const theirs = await definitions("irix-mips", real);
    expect(ours.size).toBeGreaterThan(0);
    expect([...ours].filter(([name, type]) => theirs.get(name) !== type)).toEqual([]);
  },
);

test("a malformed symbol list is refused, naming the file and the line", async () => {
  const cwd = scratch({
    "bad.txt": "puts func o32 measured\nerrno data o32 measured\n",
    "read.cmake": 'include("${SOURCE}/cmake/stub-library.cmake")\nstub_assembly(text bad.txt)\n',
  });
  const result = await execa(
    "cmake",
    [`-DSOURCE=${sysrootSource}`, "-DXTC_ABI=o32", "-P", "read.cmake"],
    { cwd, reject: false },
  );
  expect(result.exitCode).toBe(1);
  expect(result.stderr).toContain('bad.txt: cannot read "errno data o32 measured"');
});
