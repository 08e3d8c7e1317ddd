import { aboutPackage } from "../../base/locations.js";
import type { Recipe, Source } from "../../recipe/recipe.js";
import type { Inputs } from "../../toolchain/plan/manifest.js";
import { componentsFor } from "../../toolchain/plan/steps.js";
import type { NativeNeeds } from "./native-needs.js";

type Entry = Record<string, unknown> & { "bom-ref": string };

/** A CycloneDX bill of materials. It has no date or serial number, which no second build shares. */
export function billOfMaterials(
  recipe: Recipe,
  key: string,
  inputs: Inputs,
  needs: NativeNeeds,
): unknown {
  const { version, license } = aboutPackage();
  const xtc = { type: "application", name: "xtc", version };
  const under = (kind: string): [string, string][] =>
    Object.entries(inputs)
      .filter(([name]) => name.startsWith(`${kind}/`))
      .map(([name, value]) => [name.slice(kind.length + 1), value]);

  const contained: Entry[] = [
    ...under("source").flatMap(([name]) => {
      const source = recipe.sources[name];
      const series = componentsFor(recipe).flatMap((each) =>
        each.source?.from === name ? each.source.series : [],
      );
      const patches = under("patch").filter(([file]) => series.includes(file.split("/")[0] ?? ""));
      return source ? [sourceEntry(name, source, patches)] : [];
    }),
    {
      ...xtc,
      "bom-ref": "xtc",
      type: "library",
      description: "The headers, libraries and build-system files that xtc itself supplies",
      licenses: [{ expression: license }],
    },
    ...under("stored").map(([name, digest]) => ({
      "bom-ref": `stored/${name}`,
      type: "library",
      name,
      description: "Files from the target machine, under their vendor's terms",
      properties: [{ name: "xtc:digest", value: digest }],
    })),
  ];
  const builders = under("host").map(([name, identity]) => ({
    "bom-ref": `host/${name}`,
    type: recipe.requires[name]?.program ? "application" : "library",
    name,
    description: `On the build host: ${recipe.requires[name]?.purpose}`,
    properties: [{ name: "xtc:identity", value: identity }],
  }));
  const libraries = Object.keys(needs.libraries).map((name) => ({
    "bom-ref": `needs/${name}`,
    type: "library",
    name,
    description: "Not in the package: the machine that runs it must have this",
  }));
  const components = [...contained, ...builders, ...libraries];
  return {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: {
      tools: { components: [xtc] },
      component: {
        "bom-ref": "toolchain",
        type: "application",
        name: recipe.name,
        version: key.slice(0, 16),
        description: `A cross toolchain for ${recipe.triple}`,
      },
    },
    components,
    dependencies: [{ ref: "toolchain", dependsOn: components.map((each) => each["bom-ref"]) }],
  };
}

export function sourceEntry(
  name: string,
  { archives, version, license }: Source,
  patches: readonly [file: string, digest: string][],
): Entry {
  return {
    "bom-ref": `source/${name}`,
    type: "library",
    name,
    version,
    licenses: license === undefined ? undefined : [{ expression: license }],
    externalReferences: archives.map(({ sha256, mirrors }) => ({
      type: "distribution",
      url: encodeURI(mirrors.find((mirror) => /^https?:/i.test(mirror)) ?? `urn:sha256:${sha256}`),
      hashes: [{ alg: "SHA-256", content: sha256.toLowerCase() }],
    })),
    pedigree: {
      patches: patches.map(([file, digest]) => ({
        type: "unofficial",
        diff: { url: `urn:sha256:${digest}#${encodeURI(file).replaceAll("#", "%23")}` },
      })),
    },
  };
}
