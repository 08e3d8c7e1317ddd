import { expect, test } from "vitest";
import { NEEDS_RLD, noRld } from "../support/sgi.js";
import { provePort } from "./shipped.js";

test.each(["fmt", "googletest", "libpng", "llvm", "lua", "sqlite", "tcl"])(
  "%s passes on the simulator",
  async (name) => {
    expect((await provePort(name, "irix-mips64", "sim")).test.runs).toBeGreaterThan(0);
  },
);

test.skipIf(noRld)(`sqlite passes on SGI's rld and libc ${NEEDS_RLD}`, async () => {
  const { test } = await provePort("sqlite", "irix-mips", "ido");
  expect(test.evidence.level).toBe("emulated-loader");
});
