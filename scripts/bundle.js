// Node spends a quarter of an up-to-date build on finding and linking some 200 modules. So the
// command that tsc has written is bundled, with the libraries that nearly every run loads.
import { readFileSync } from "node:fs";
import { build } from "rolldown";

const BUNDLED = ["commander", "env-paths", "fastest-levenshtein", "js-yaml", "zod"];
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  input: "dist/cli.js",
  platform: "node",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  output: {
    dir: "dist",
    chunkFileNames: "cli.[name].js",
    minify: { compress: false, mangle: false },
    comments: { legal: true, annotation: false, jsdoc: false },
    // Nearly every command plans a build, so all that it takes is in one file, and not in seventy.
    codeSplitting: {
      groups: [
        // The entry awaits the command, so a file that imported it would wait for ever.
        { name: "start", tags: ["$initial"], test: (file) => !file.endsWith("dist/cli.js") },
        { name: "commands", test: /dist\/cli\/main\.js$/ },
        { name: "running", test: /dist\/features\/run\/run-file\.js$/ },
        { name: "planning", test: /dist\/features\/build\/build\.js$/ },
      ],
    },
  },
});
