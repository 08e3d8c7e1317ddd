// Writes the files that follow from the source: JSON Schemas for editors, and two pages of the
// manual.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { configFileSchema } from "../dist/catalog/schema.js";
import { portFileSchema } from "../dist/features/port/schema.js";
import { probeFileSchema } from "../dist/features/verify/schema.js";
import { recipeFileSchema } from "../dist/recipe/schema.js";
import { ruleReference } from "./rule-reference.js";
import { symptoms } from "./symptoms.js";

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
write("docs/symptoms.md", symptoms);
