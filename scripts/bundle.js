// Node spends a quarter of an up-to-date build on finding and linking some 200 modules. So the
// command that tsc has written is bundled, with the libraries that nearly every run loads.
import { readFileSync } from "node:fs";
import { build } from "rolldown";

const BUNDLED = ["commander", "js-yaml", "zod"];
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  input: "dist/cli.js",
  platform: "node",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),

  output: { dir: "dist", chunkFileNames: "cli.[name].js" },
});
