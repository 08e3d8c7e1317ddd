import { existsSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { project, TARGET } from "../../support/project.js";

const recipe = (script) => `${TARGET}
run: { host: qemu-user, emulator: "true" }
probes: [probes]
components:
  compiler:
    for: host
    inputs: { cc: cc }
    run: ${script}
`;

/** A toolchain whose compiler says that it ran, and then fails the one probe. */
const toy = () =>
  project({
    "toy.yaml": recipe("install -D ${inputs.cc} ${out}/bin/toy-none-cc"),
    cc: "#!/bin/sh\necho the compiler ran >&2\nexit 1\n",
    "probes/one/probe.yaml": "description: one\nprogram: { sources: [main.c] }\n",
    "probes/one/main.c": "",
    "probes/one/expected.txt": "",
  });

test("without a recipe, a damaged toolchain is mended, or named with the way to build it", async () => {
  const { build, run, home } = toy();
  const { prefix } = await build();
  rmSync(`${prefix}/bin/toy-none-cc`);
  const mended = await run(["verify"]);
  expect(mended.stdout, mended.stderr).toContain("the compiler ran");

  for (const folder of [`${prefix}/bin`, `${home}/store`]) rmSync(folder, { recursive: true });
  const { exitCode, stderr } = await run(["verify"]);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/toy is damaged[^]*xtc build/)]);
});

test("a build that fails takes away an earlier report, but a refusal does not", async () => {
  const { run, write, folder } = toy();
  const verify = (...more) => run(["verify", "toy.yaml", "--junit", "report.xml", ...more]);
  await verify();
  const report = readFileSync(`${folder}/report.xml`, "utf8");
  expect(report).toContain("the compiler ran");

  write({ "toy.yaml": recipe("exit 1") });
  expect((await verify("--host", "none")).exitCode).toBe(2);
  expect((await verify("--only", "other")).stderr).toContain("--only picks none");
  expect(readFileSync(`${folder}/report.xml`, "utf8")).toBe(report);
  expect([(await verify()).exitCode, existsSync(`${folder}/report.xml`)]).toEqual([1, false]);
});
