import { expect, test } from "vitest";
import { condaEnvironment, NEEDS_CONDA, noConda } from "../../support/conda.js";
import { TWO_FILES, workshop } from "./support.js";

const CRATE = {
  "main.c": TWO_FILES["main.c"],
  "Cargo.toml": '[package]\nname = "answer"\nversion = "1.0.0"\nedition = "2021"',
  "src/lib.rs": `#![no_std]
    fn half() -> i32 { 21 }
    #[no_mangle]
    pub extern "C" fn answer() -> i32 { half() << 1 }`,
};
const LIBRARY = "target/debug/libanswer.rlib";

async function built(release) {
  const shop = workshop(CRATE, { RUST: await condaEnvironment(`rust=${release}`) });
  await shop.capture('PATH="$RUST/bin:$PATH" cargo build --offline; clang -c main.c');
  return shop;
}

test.skipIf(noConda)(`Rust on LLVM 19 joins in with C ${NEEDS_CONDA}`, async () => {
  const { bitcode, sh } = await built("1.85.1");
  const { stdout } = await bitcode("query", "main.o", LIBRARY, "reach", "main", "answer::half");
  expect(stdout).toMatch(/main -> answer\nsrc\/lib\.rs:4: answer -> answer::half/);
  // Optimised, it no longer needs Rust's core library.
  await sh(`xtc bitcode extract main.o ${LIBRARY} -o whole.bc; clang -O2 whole.bc`);
  expect(await sh("./a.out")).toBe("42");
});

test.skipIf(noConda)(`a newer Rust is refused for that reason ${NEEDS_CONDA}`, async () => {
  const { bitcode } = await built("1.88.0");
  const { stderr } = await bitcode("extract", "main.o", LIBRARY, "-o", "whole.bc");
  expect(stderr).toMatch(/libanswer\.rlib\(.*from LLVM 20.*newer than xtc's LLVM 19\.1\.7/);
});
