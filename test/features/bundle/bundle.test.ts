import { chmodSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { execa } from "execa";
import { expect, test } from "vitest";
import { filesUnder } from "../../../src/base/files/tree.js";
import { homeForPorts } from "../../support/home.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { builtSimulator } from "../../support/toolchains.js";
import { script, sourceOf } from "../port/toy.js";

function project() {
  const { source, archive } = sourceOf({
    COPYING: "terms\n",
    "word.c": 'const char *word(void) { return "packed"; }',
    "say.c": "int puts(const char *); const char *word(void); int main(void) { puts(word()); }",
  });
  const release = source.replace("{", '{"version":"1.2","license":"MIT",');
  return scratch({
    ...archive,
    "word.yaml": script(
      release,
      `mkdir lib32 include; touch include/word.h; ln -s libword.so.1 lib32/libword.so
    $CC -g -shared \${source}/word.c -Wl,-soname,libword.so.1 -o lib32/libword.so.1`,
    ),
    "say.yaml": script(
      release,
      "mkdir bin etc; echo 1 >etc/say; $CC -g ${source}/say.c -lword -o bin/say",
      "needs: [word]",
    ),
    "own.cpp": `extern "C" int puts(const char *); extern "C" const char *word(); const char *mine();
    int main() { try { throw mine(); } catch (const char *text) { puts(text); puts(word()); } }`,
    "mine.cpp": 'const char *mine() { return "mine"; }',
    secret: "key",
  });
}

test("a bundle has all that its programs need, and the same bytes each time", async () => {
  const cwd = project();
  const home = await homeForPorts();
  const bundle = (...args) => home.run(["bundle", ...args], { cwd });
  const unpack = async (file) => {
    const to = scratch();
    await execa("tar", ["-xpf", file, "-C", to], { cwd });
    return to;
  };
  const runIn = async (prefix, program) => {
    const env = { LD_LIBRARYN32_PATH: `${prefix}/lib32` };
    return (await execa(builtSimulator("irix-mips64"), [`${prefix}/bin/${program}`], { env }))
      .stdout;
  };
  const read = (file) => readFileSync(`${cwd}/${file}`);

  expect((await bundle("say.yaml", "-o", "say.tar.gz")).stdout).toBe(`${cwd}/say.tar.gz`);
  const ports = `${await unpack("say.tar.gz")}/opt/xtc`;
  expect(filesUnder(ports)).toEqual([
    ...["bin/say", "etc/say", "lib32/libword.so", "lib32/libword.so.1"],
    ...["share/licenses/say/COPYING", "share/licenses/word/COPYING"],
    ...["share/sbom/say.cdx.json", "share/sbom/word.cdx.json"],
  ]);
  expect(await runIn(ports, "say")).toBe("packed");
  expect(readFileSync(`${ports}/bin/say`, "latin1")).not.toMatch(/\.debug_info|\.symtab/);
  expect(JSON.parse(readFileSync(`${ports}/share/sbom/say.cdx.json`))).toMatchObject({
    metadata: { component: { version: "1.2", licenses: [{ expression: "MIT" }] } },
    components: [{ name: "word" }],
  });
  expect(gunzipSync(read("say.tar.gz")).includes("ustar")).toBe(false);

  const compile = (...args) => execa(`${home.prefix}/bin/mips64-sgi-irix6.5-c++`, args, { cwd });
  mkdirSync(`${cwd}/libs`);
  await compile("-shared", "mine.cpp", "-Wl,-soname,libmine.so", "-o", "libs/libmine.so");
  await compile("own.cpp", "-Llibs", "-lmine", "-lword", "-o", "own");
  chmodSync(`${cwd}/secret`, 0o600);
  expect((await bundle("own", "-o", "own.tgz")).stderr).toContain("needs libmine.so");
  for (const name of ["own.tgz", "again.tgz"])
    await bundle("own", "secret", "-L", "libs", "-o", name);
  expect(read("own.tgz").equals(read("again.tgz"))).toBe(true);
  const own = `${await unpack("own.tgz")}/opt/xtc`;
  expect(await runIn(own, "own")).toBe("mine\npacked");
  expect(filesUnder(own)).toContain("share/licenses/word/COPYING");
  expect(statSync(`${own}/share/own/secret`).mode & 0o777).toBe(0o600);

  await bundle("say.yaml", "-o", "say.tardist");
  const products = await unpack("say.tardist");
  expect(filesUnder(products)).toEqual(
    ["xtc32_say", "xtc32_word"].flatMap((name) => [name, `${name}.idb`, `${name}.sw`]),
  );
  const line =
    /^f 0755 root sys (opt\S+say) \S+ xtc32_say.sw.base sum\((\d+)\) size\((\d+)\) off\((\d+)\)/m;
  const [, name, sum, size, offset] = line.exec(readFileSync(`${products}/xtc32_say.idb`, "utf8"));
  const input = readFileSync(`${products}/xtc32_say.sw`)
    .subarray(+offset + 2 + name.length)
    .subarray(0, +size);
  expect(input.equals(readFileSync(`${ports}/bin/say`))).toBe(true);
  expect(parseInt((await execa("sum", ["-r"], { input })).stdout)).toBe(+sum);

  writeFiles(cwd, { [`long/${"x".repeat(92)}`]: "", "spaced/a b": "" });
  const refusals = [
    [["say.yaml", "-o", "source.tar.gz"], "would overwrite the input"],
    [["long", "-o", "say.tar.gz"], "longer than the 99 bytes"],
    [["spaced", "-o", "say.tardist"], 'cannot hold the name "a b"'],
    [["bsah", "-o", "say.tar.gz"], "bash"],
    [["own", "-o", "own.zip"], "End it in .tar.gz or .tardist"],
  ];
  const before = read("say.tar.gz");
  for (const [args, message] of refusals) expect((await bundle(...args)).stderr).toContain(message);
  expect(read("say.tar.gz").equals(before)).toBe(true);
});
