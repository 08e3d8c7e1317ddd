import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import envPaths from "env-paths";
import { defineConfig } from "vitest/config";

const LONG = "test/**/*.long.test.ts";
const FILES = { quick: "test/**/*.quick.test.ts", long: LONG };

// The tests keep a store of their own, under a name that proves that such paths work.
const home = process.env.XTC_HOME || envPaths("xtc", { suffix: "" }).cache;
process.env.XTC_HOME = path.resolve(home, "tests (prüfen)");

// An XTC_HOME in the cache folder keeps its sysroots and work trees in the data folder.
const data = mkdtempSync(path.join(tmpdir(), "xtc-test-data-"));
process.env.XDG_DATA_HOME = data;
process.once("exit", () => rmSync(data, { recursive: true, force: true }));

export default defineConfig(({ mode }) => ({
  test: {
    include: [FILES[mode] ?? "test/**/*.test.ts"],
    exclude: mode === "long" ? [] : [LONG],
    // The quick tests need no toolchain, and no package beyond Node's.
    globalSetup: mode === "quick" ? [] : ["test/support/global-setup.ts"],
    // Node would parse these certificates at each start of xtc. Only the set-up downloads by HTTPS.
    env: { NODE_EXTRA_CA_CERTS: "", ...(mode === "long" && { XTC_WIDE: "1" }) },
    // The default would leave one of two cores idle.
    maxWorkers: availableParallelism() + 1,
    // Most tests run real compilers and emulators; these limits only catch a hang.
    testTimeout: mode === "long" ? 3_600_000 : 600_000,
    hookTimeout: 600_000,
  },
}));
