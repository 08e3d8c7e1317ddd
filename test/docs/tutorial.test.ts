// The commands and their output are read from the tutorial, so what it says is what is tested.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { useServer } from "../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../hosts/ssh/support/octane.js";
import { irixTools } from "../hosts/ssh/support/tools.js";
import { homeForPorts } from "../support/home.js";
import { scratch } from "../support/scratch.js";
import { repository } from "../support/xtc.js";
import { shell } from "../toolchain/build-systems/shell.js";

const page = readFileSync(path.join(repository, "docs/tutorial.md"), "utf8");
const blocks = (kind) =>
  [...page.matchAll(new RegExp(`^\`\`\`${kind}\n(.*?)^\`\`\``, "gms"))].map(([, text]) => text);
const server = useServer({ kind: "legacy", tools: irixTools() });

test("each command of the tutorial prints what the page shows", async () => {
  const steps = blocks("console")
    .join("")
    .split(/^\$ /m)
    .slice(1)
    .map((step) => /^(.*?)\n(.*)$/s.exec(step));
  expect(steps.length).toBeGreaterThan(10);
  const { env } = await homeForPorts();
  useSimulatedOctane(server);

  const script = steps.map(([, command]) => `${command}\necho @@@\n`).join("");
  const cwd = scratch({ "hello.cpp": blocks("cpp")[0] });
  const outputs = `${await shell(`exec 2>&1\n${script}`, { env, cwd, input: "" })}\n`.split(
    "@@@\n",
  );
  for (const [index, [, command, shown]] of steps.entries()) {
    const pattern = shown.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", ".*");
    expect(outputs[index], command).toMatch(new RegExp(`^${pattern}$`));
  }
});
