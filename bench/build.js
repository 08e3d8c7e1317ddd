// npm run bench: builds in an empty XTC_HOME that has only the source archive.
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { formatTable } from "../dist/commands/output.js";
import { xtcHome } from "../dist/locations.js";
import { machine, medians, profile, xtc } from "./measure.js";

const downloads = path.join(xtcHome(), "downloads");
if (!existsSync(downloads)) {
  console.error(`${downloads} does not exist. Run \`npm start\` once, to download the source.`);
  process.exit(2);
}

const home = mkdtempSync(path.join(tmpdir(), "xtc-bench-"));
try {
  cpSync(downloads, path.join(home, "downloads"), { recursive: true });
  const options = { env: { XTC_HOME: home } };
  const cold = await profile(xtc("build", "irix-mips64"), options);
  const second = await profile(xtc("build", "irix-mips", "--json"), options);
  const reused = JSON.parse(second.stdout).steps.filter(({ action }) => action !== "run");
  const commands = [xtc("build", "irix-mips64"), [process.execPath, "-e", "0"]];
  const [again, node] = await medians(commands, 15, options);

  const table = formatTable([
    ["cold irix-mips64", `${cold.time.toFixed(0)} s`, ""],
    [
      "then irix-mips",
      `${second.time.toFixed(0)} s`,
      `${(second.time / cold.time).toFixed(2)} of cold`,
    ],
    ["up to date", `${again.toFixed(2)} s`, `${(again / node).toFixed(1)} times node -e 0`],
    ["xtc's peak memory", `${Math.max(cold.megabytes, second.megabytes).toFixed(0)} MB`, ""],
  ]);
  console.log(
    `${machine}\n${table}\nirix-mips reused: ${reused.map(({ name }) => name).join(", ")}`,
  );
} finally {
  rmSync(home, { recursive: true });
}
