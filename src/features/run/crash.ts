import { readdirSync } from "node:fs";
import path from "node:path";
import { inform, warn } from "../../base/events.js";
import { isWithin, statsAt } from "../../base/files/paths.js";
import { withoutControls } from "../../base/text.js";
import { followNeeded } from "../../formats/binary/needed.js";
import { parseCrash, type Crash, type Frame } from "../../formats/crash.js";
import { ElfError, orElfError } from "../../formats/elf/bytes.js";
import { readElf, type ElfFile } from "../../formats/elf/file.js";
import type { Job } from "../../hosts/host.js";
import { selectToolchain } from "../../toolchain/built/select.js";
import { placesOf } from "../../toolchain/libraries.js";
import { placesIn, type SourcePlace } from "./symbols.js";

type Surroundings = Pick<Job, "toolchain" | "libraryFolders" | "sharing">;

const SIGNALS: Record<number, string> = {
  4: "SIGILL (an illegal instruction)",
  5: "SIGTRAP (a trap, such as a division by zero)",
  6: "SIGABRT (abort)",
  8: "SIGFPE (an error of arithmetic)",
  10: "SIGBUS (a misaligned or impossible access)",
  11: "SIGSEGV (a segmentation fault)",
};

/** A function that calls itself until the stack is full is shown this many times. */
const REPEATS_SHOWN = 3;

/** Shows a crash that the simulator reports, in which each file has its path. */
export async function showSimulatedCrash(report: string, program: string): Promise<void> {
  const elf = readElf(program);
  await showCrash(report, elf, { toolchain: await selectToolchain(elf), libraryFolders: [] });
}

export async function showCrash(log: string, program: ElfFile, job: Surroundings): Promise<void> {
  const crash = parseCrash(log);
  if (!crash) return;
  const files = filesOf(crash, program, job);
  const places = new Map<Frame, SourcePlace[]>();
  for (const file of new Set(files.values())) {
    const own = crash.frames.filter((frame) => files.get(frame) === file);
    const found = await placesIn(
      file,
      own.map(({ address }) => address),
      job.toolchain,
    );
    own.forEach((frame, index) => places.set(frame, found[index] ?? []));
  }
  const lines = crash.frames.flatMap((frame) =>
    linesOf(frame, files.get(frame), places.get(frame)),
  );
  const main = lines.findLastIndex((line) => /^main (at|in) /.test(line));
  const signal = SIGNALS[crash.signal] ?? `signal ${crash.signal}`;
  const address = crash.address === undefined ? "" : ` at address ${crash.address}`;
  warn(`${shown(program.file)} died of ${signal}${address}`);
  inform(withoutControls(numbered(main < 0 ? lines : lines.slice(0, main + 1)).join("\n")));
  if (![...places.values()].flat().some(({ line }) => line > 0)) {
    inform("  For files and lines, compile with -g, and do not strip.");
  }
}

/** A machine's report knows a file by its mark, and so finds a module that dlopen has loaded too. */
function filesOf({ frames }: Crash, program: ElfFile, job: Surroundings): Map<Frame, string> {
  let candidates: ElfFile[] | undefined;
  const fileOf = ({ mark, file }: Frame): string | undefined => {
    if (mark === 0) return path.isAbsolute(file) ? file : undefined;
    return (candidates ??= candidatesFor(program, job)).find(
      ({ header, dynamic }) =>
        header.sectionTable.offset === mark && (dynamic.soname ?? "") === file,
    )?.file;
  };
  return new Map(
    frames.flatMap((frame) => [fileOf(frame) ?? []].flat().map((file) => [frame, file])),
  );
}

function candidatesFor(program: ElfFile, job: Surroundings): ElfFile[] {
  const { toolchain, libraryFolders, sharing } = job;
  const near = [path.dirname(program.file), ".", ...libraryFolders, ...(sharing?.given ?? [])];
  const modules = near
    .flatMap((place) =>
      statsAt(place)?.isDirectory()
        ? readdirSync(place).map((name) => path.join(place, name))
        : place,
    )
    .filter((file) => /\.so(\.|$)/.test(file) && statsAt(file)?.isFile())
    .map((file) => orElfError(() => readElf(file)))
    .filter((elf): elf is ElfFile => !(elf instanceof ElfError));
  const needed = followNeeded([program, ...modules], placesOf(toolchain, libraryFolders));
  return [
    program,
    ...modules,
    ...needed.flatMap(({ library, system }) => (system ? [] : (library ?? []))),
  ];
}

function linesOf(frame: Frame, file: string | undefined, places: SourcePlace[] = []): string[] {
  const home = path.basename(file ?? frame.file);
  const withoutSource = (name: string | undefined): string => {
    if (home === "") return `${frame.address}, which is in no file that xtc has`;
    return `${name || (frame.address === "0x0" ? "code" : frame.address)} in ${home}`;
  };
  if (places.length === 0) return [withoutSource(frame.name)];
  return places.map(({ name, file: source, line }) =>
    line > 0 ? `${name} at ${shown(source)}:${line}` : withoutSource(name),
  );
}

function numbered(lines: readonly string[]): string[] {
  const repeats = (index: number): number =>
    index > 0 && lines[index] === lines[index - 1] ? repeats(index - 1) + 1 : 0;
  return lines.flatMap((line, index) => {
    if (repeats(index) > REPEATS_SHOWN) return [];
    return repeats(index) === REPEATS_SHOWN
      ? "      and so on"
      : `  ${`#${index}`.padEnd(3)} ${line}`;
  });
}

function shown(file: string): string {
  return isWithin(path.resolve(file), process.cwd()) ? path.relative(".", file) : file;
}
