import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { suggest } from "../../base/suggest.js";
import type { KeyPath } from "../../formats/yaml/lines.js";
import { readYaml } from "../../formats/yaml/read.js";
import type { HostFeature } from "../../hosts/host.js";
import { expand } from "../../recipe/template.js";
import { probeFileSchema, type BinaryFile } from "./schema.js";

export const PROBE_FILE = "probe.yaml";
export const EXPECTED_FILE = "expected.txt";
const PROGRAM_NAME = "probe";

export interface ProbeBinary {
  name: string;
  sources: string[];
  flags: string[];
  link: string[];
}

export interface Probe {
  /** The name has the form GROUP/NAME. */
  name: string;
  folder: string;
  description: string;
  needs: HostFeature[];
  warnings: string[];
  libraries: ProbeBinary[];
  program: ProbeBinary;
  args: string[];
  stdin: string;
  expected: { stdout: Buffer; status: number };
}

export function probeName(folder: string): string {
  return `${path.basename(path.dirname(folder))}/${path.basename(folder)}`;
}

export function loadProbe(folder: string, variables: Record<string, string>): Probe {
  const yaml = readYaml(path.join(folder, PROBE_FILE), probeFileSchema);
  const libraries: ProbeBinary[] = [];

  const binaryOf = (name: string, file: BinaryFile, at: KeyPath): ProbeBinary => {
    const { sources, flags = [], link = [] } = file;
    const earlier = libraries.map((library) => library.name);
    if (earlier.includes(name)) throw yaml.errorAt([...at, "name"], `${name} is listed twice`);
    const absent = sources.find((source) => !existsSync(path.resolve(folder, source)));
    if (absent !== undefined) throw yaml.errorAt([...at, "sources"], `no such source: ${absent}`);
    const unknown = link.find((library) => !earlier.includes(library));
    if (unknown !== undefined) {
      const message = `${unknown} is not an earlier library of this probe`;
      throw yaml.errorAt([...at, "link"], message, suggest(unknown, earlier));
    }
    const valueOf = (variable: string): string => {
      if (Object.hasOwn(variables, variable)) return variables[variable] ?? "";
      const hint = suggest(variable, Object.keys(variables));
      throw yaml.errorAt([...at, "flags"], `the recipe has no variable "${variable}"`, hint);
    };
    return { name, sources, link, flags: flags.map((flag) => expand(String(flag), valueOf)) };
  };

  const { description, needs = [], warnings = [], args = [], stdin = "", status = 0 } = yaml.value;
  for (const [index, library] of (yaml.value.libraries ?? []).entries()) {
    libraries.push(binaryOf(library.name, library, ["libraries", index]));
  }
  return {
    name: probeName(folder),
    folder,
    description,
    needs,
    warnings,
    libraries,
    program: binaryOf(PROGRAM_NAME, yaml.value.program, ["program"]),
    args: args.map(String),
    stdin,
    expected: { stdout: readExpected(path.join(folder, EXPECTED_FILE)), status },
  };
}

function readExpected(file: string): Buffer {
  if (existsSync(file)) return readFileSync(file);
  throw new UsageError("no-such-file", `${file}: no such file`, {
    hint: "Put the probe's exact output in it.",
  });
}
