// An up-to-date build is answered from memory. Whatever it rests on must end that when it changes.
import {
  appendFileSync,
  chmodSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { project, TARGET } from "../../support/project.js";

const RECIPE = `${TARGET}
requires: { notes: { purpose: testing, file: [FOLDER/first, FOLDER/second] } }
components:
  copy: { for: host, requires: [notes], inputs: { data: data }, run: 'cat \${inputs.data}/* \${host.notes} >\${out}/all' }`;

const CHANGES = {
  "an input, with its old size and time": ({ folder }) => {
    const { atime, mtime } = statSync(`${folder}/data/a`);
    writeFileSync(`${folder}/data/a`, "A");
    utimesSync(`${folder}/data/a`, atime, mtime);
    return "A2";
  },
  "a new input": ({ write }) => (write({ "data/b": "b" }), "ab2"),
  "an earlier candidate": ({ write }) => (write({ first: "1" }), "a1"),
  "the recipe": ({ folder }) => {
    writeFileSync(
      `${folder}/toy.yaml`,
      readFileSync(`${folder}/toy.yaml`, "utf8").replace("cat ", "tac "),
    );
    appendFileSync(`${folder}/data/a`, "\nz\n");
    return "z\na\n2";
  },
  "the toolchain": (_toy, prefix) => (rmSync(`${prefix}/all`), "a2"),
};

/** With this, xtc fails if it loads more than the part that answers from memory. */
const ONLY_FROM_MEMORY = `import { register } from "node:module";
  const resolve = (name, context, next) => next(name.replace("main.js", "forbidden.js"), context);
  register("data:text/javascript," + encodeURIComponent("export const resolve = " + resolve));`;

async function remembered(files = {}, recipe = RECIPE) {
  const toy = project({ "data/a": "a", second: "2", "guard.mjs": ONLY_FROM_MEMORY, ...files });
  toy.write({ "toy.yaml": recipe.replaceAll("FOLDER", toy.folder) });
  for (const name of Object.keys(files)) chmodSync(`${toy.folder}/${name}`, 0o755);
  const build = (env) => toy.run(["build", "toy.yaml"], { env });
  const { stdout: prefix, stderr } = await build();
  expect(readFileSync(`${prefix}/all`, "utf8"), stderr).toBe("a2");
  await sleep(2100);
  await build();
  const isRemembered = async (env) =>
    (await build({ NODE_OPTIONS: "--import=./guard.mjs", ...env })).stdout === prefix;
  return { toy, prefix, build, isRemembered };
}

test("a change to anything that a build has read ends the answer", async () => {
  const trials = Object.entries(CHANGES).map(async ([name, change]) => {
    const { toy, prefix, build, isRemembered } = await remembered();
    expect(await isRemembered(), name).toBe(true);
    const wanted = change(toy, prefix);
    await build();
    expect(readFileSync(`${prefix}/all`, "utf8"), name).toBe(wanted);
  });
  await Promise.all(trials);
});

test("only the variables that xtc reads count, and a script is asked for its version each time", async () => {
  const wrapped = RECIPE.replace(
    "requires: {",
    "requires: { tool: { purpose: testing, program: [FOLDER/tool] },",
  ).replace("[notes]", "[notes, tool]");
  const [plain, withScript] = await Promise.all([
    remembered(),
    remembered({ tool: "#!/bin/sh\necho 1\n" }, wrapped),
  ]);
  expect(await plain.isRemembered({ SOMETHING_ELSE: "1" })).toBe(true);
  expect(await plain.isRemembered({ PATH: `/opt:${process.env.PATH}` })).toBe(false);
  expect(await withScript.isRemembered()).toBe(false);
});
