// Writes the files that follow from the source: JSON Schemas for editors, and the rule reference.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { configFileSchema } from "../dist/hosts/schema.js";
import { portFileSchema } from "../dist/ports/schema.js";
import { recipeFileSchema } from "../dist/recipe/schema.js";
import { probeFileSchema } from "../dist/verify/schema.js";
import { ruleReference } from "./rule-reference.js";

const write = (file, text) => writeFileSync(new URL(`../${file}`, import.meta.url), text);

const schemas = {
  recipe: recipeFileSchema,
  xtc: configFileSchema,
  probe: probeFileSchema,
  port: portFileSchema,
};
for (const [name, schema] of Object.entries(schemas)) {
  const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  write(`schemas/${name}.json`, `${JSON.stringify(json, null, 2)}\n`);
}
write("docs/rules.md", ruleReference);
