// npm run bench [-- PART...]: builds in an empty XTC_HOME that has only the source archive.
// After the cold build, it measures the named parts, or all.
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { xtcHome } from "../../dist/base/locations.js";
import { formatTable } from "../../dist/base/text.js";
import { compilerRows } from "./compiler.js";
import { dailyRows } from "./daily.js";
import { editRows } from "./edit.js";
import { machine, profile, seconds, xtc } from "./measure.js";
import { plainRows } from "./plain.js";

const RECIPE = "irix-mips64";

const parts = {
  daily: dailyRows,
  async second({ options, ofCold }) {
    return [["then irix-mips", ...ofCold(await seconds(xtc("build", "irix-mips"), options))]];
  },
  async cache({ folder, options, ofCold }) {
    const cache = path.join(folder, "cache");
    await seconds(xtc("build", RECIPE, "--cache-to", cache), options);
    const env = { ...options.env, XTC_HOME: path.join(folder, "fresh") };
    const time = await seconds(xtc("build", RECIPE, "--cache-from", cache), { env });
    return [["a fresh XTC_HOME, from a shared cache", ...ofCold(time)]];
  },
  compiler: compilerRows,
  edit: editRows,
  plain: plainRows,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const downloads = path.join(xtcHome(), "downloads");
if (!wanted.every((name) => name in parts)) {
  console.error(`The parts are: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
if (!existsSync(downloads)) {
  console.error(`${downloads} does not exist. Run \`npm start\` once, to download the source.`);
  process.exit(2);
}

const folder = mkdtempSync(path.join(tmpdir(), "xtc-bench-"));
try {
  const home = path.join(folder, "home");
  cpSync(downloads, path.join(home, "downloads"), { recursive: true });
  // Extra certificates would triple the time of `node -e 0`, and flatter the ratio to it.
  const options = { env: { XTC_HOME: home, CCACHE_DISABLE: "1", NODE_EXTRA_CA_CERTS: "" } };
  const cold = await profile(xtc("build", RECIPE, "--json"), options);
  const ofCold = (time) => [`${time.toFixed(1)} s`, `${(time / cold.time).toFixed(3)} of cold`];
  const setting = {
    recipe: RECIPE,
    folder,
    home,
    options,
    cold,
    ofCold,
    ...JSON.parse(cold.stdout),
  };
  const print = (rows) =>
    console.log(formatTable(rows.map(([name, ...rest]) => [name.padEnd(48), ...rest])));
  console.log(machine);
  print([
    [`cold ${RECIPE}`, `${cold.time.toFixed(0)} s`, `cores ${(100 * cold.busy).toFixed(1)}% busy`],
    ["xtc's peak memory", `${cold.megabytes.toFixed(0)} MB`],
  ]);
  for (const name of wanted) print(await parts[name](setting));
} finally {
  rmSync(folder, { recursive: true });
}
