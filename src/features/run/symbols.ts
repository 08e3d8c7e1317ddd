import { execa } from "execa";
import { z } from "zod";
import { parseJson } from "../../formats/json.js";
import { toolPath, type Toolchain } from "../../toolchain/toolchain.js";

/** A place in the source. Without debugging information it has only the function, or nothing. */
export interface SourcePlace {
  name: string;
  file: string;
  line: number;
}

const answerSchema = z.array(
  z.object({
    Symbol: z
      .array(z.object({ FunctionName: z.string(), FileName: z.string(), Line: z.number() }))
      .default([]),
  }),
);

/** For each address, its function and then those that it is inlined in. */
export async function placesIn(
  file: string,
  addresses: readonly string[],
  toolchain: Toolchain,
): Promise<SourcePlace[][]> {
  const options = ["--output-style=JSON", "--functions", "--inlines", "--demangle"];
  const args = [...options, "--no-debuginfod", `--obj=${file}`, ...addresses];
  const { stdout } = await execa(toolPath(toolchain, "addr2line"), args, { reject: false });
  return (parseJson(stdout ?? "", answerSchema) ?? []).map(({ Symbol: places }) =>
    places.map(({ FunctionName: name, FileName, Line: line }) => ({ name, file: FileName, line })),
  );
}
