// Writes the JSON Schemas for editors, from the schemas that xtc itself checks files with.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { configFileSchema } from "../dist/hosts/schema.js";
import { recipeFileSchema } from "../dist/recipe/schema.js";
import { probeFileSchema } from "../dist/verify/schema.js";

const schemas = { recipe: recipeFileSchema, xtc: configFileSchema, probe: probeFileSchema };

for (const [name, schema] of Object.entries(schemas)) {
  const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  writeFileSync(
    new URL(`../schemas/${name}.json`, import.meta.url),
    `${JSON.stringify(json, null, 2)}\n`,
  );
}
