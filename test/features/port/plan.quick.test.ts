import { expect, test } from "vitest";
import { script, sourceOf, toyPorts } from "./toy.js";

test("500 ports that each need the three before are planned, each once and in order", async () => {
  const { source, archive } = sourceOf({ word: "" });
  const names = Array.from({ length: 500 }, (_, index) => `p${index}`);
  const files = names.map((name, index) => {
    const needs = names.slice(Math.max(0, index - 3), index);
    return [`${name}.yaml`, script(source, `touch ${name}`, `needs: [${needs}]`)];
  });
  const toy = toyPorts({ ...archive, ...Object.fromEntries(files) });
  const { stdout, stderr } = await toy.port(["p499.yaml", "--dry-run", "--json"]);
  expect(stderr).toBe("");
  const planned = JSON.parse(stdout).steps.filter(({ name }) => name.startsWith("port "));
  expect(planned.map(({ name }) => name)).toEqual(names.map((name) => `port ${name}`));
});

test("a port's variables may use each other and the recipe's, but not in a circle", async () => {
  const { source, archive } = sourceOf({ word: "" });
  const port = (vars) => script(source, "echo ${said} > said", `vars: ${JSON.stringify(vars)}`);
  const toy = toyPorts({
    ...archive,
    "p.yaml": port({ said: "${where}/x $${kept}", where: "${prefix}/${abi}" }),
    "circle.yaml": port({ said: "${other}", other: "${said}" }),
  });
  expect((await toy.make("p.yaml")).read("said")).toBe("/opt/toy/toy/x ${kept}\n");
  expect(await toy.port(["circle.yaml"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/circle\.yaml:\d+: .*said -> other -> said/),
  });
});
