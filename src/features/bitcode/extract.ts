import path from "node:path";
import { checkOutput, replaceOutput } from "../../base/files/output.js";
import { refuseOutputOnInput } from "../../base/files/overlap.js";
import { startOf } from "../../base/files/start.js";
import { refuseOutputOnOwnFiles } from "../../toolchain/inputs/own.js";
import { analyse, binaryBehind } from "./analyse.js";
import { warnOfGaps, type Coverage } from "./inventory.js";

const THIN_MARK = "!<thin>\n";

export async function extract(
  files: readonly string[],
  output: string,
  signal: AbortSignal,
): Promise<Coverage> {
  checkOutput("-o", output);
  refuseOutputOnInput("-o", output, [...files, ...files.map(binaryBehind)]);
  refuseOutputOnOwnFiles("-o", output);
  const inventory = await replaceOutput(output, async (draft) => {
    const { inventory } = await analyse(["extract", draft], files, signal);
    refuseOutputOnInput("-o", output, outsideMembers(inventory));
    return inventory;
  });
  warnOfGaps(inventory);
  return inventory;
}

/** The members of thin archives, which are files of their own. */
export function outsideMembers({ modules, failures, uncaptured }: Coverage): string[] {
  const places = [...modules, ...failures, ...uncaptured];
  const thin = new Set([...new Set(places.map(({ file }) => file))].filter(isThin));
  return places.flatMap(({ file, member }) => {
    if (member === undefined || !thin.has(file)) return [];
    return [path.isAbsolute(member) ? member : `${path.dirname(file)}/${member}`];
  });
}

function isThin(file: string): boolean {
  return startOf(file, THIN_MARK.length).toString("latin1") === THIN_MARK;
}
