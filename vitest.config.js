import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Most tests run real compilers and emulators; these limits only catch a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
