import { ElfError, Region } from "../elf/bytes.js";
import { limits } from "../elf/limits.js";
import { pathAt } from "../elf/strings.js";

/** A Windows program or DLL, as far as running and deploying it goes. */
export interface PeFile {
  format: "pe";
  file: string;
  abi: string;
  isa: undefined;
  isDll: boolean;
  /** The DLLs that it imports, whether at its start or at the first call. */
  needed: string[];
}

const machines: Record<number, string> = { 0x14c: "i686", 0x8664: "x86_64", 0xaa64: "aarch64" };
const SIGNATURE = 0x4550;
const PE32_PLUS = 0x20b;
const IMAGE_FILE_DLL = 0x2000;
const SECTION_BYTES = 40;
/** Each is an entry of the data directory, and a table that ends with an entry without a name. */
const IMPORT_TABLES = [
  { index: 1, entryBytes: 20, nameAt: 12 },
  { index: 13, entryBytes: 32, nameAt: 4 },
];

/** A text file may begin with MZ too, so the second signature must be there. */
export function hasPeMagic(bytes: Buffer): boolean {
  if (bytes.length < 64 || bytes.toString("latin1", 0, 2) !== "MZ") return false;
  const at = bytes.readUInt32LE(60);
  return at + 4 <= bytes.length && bytes.readUInt32LE(at) === SIGNATURE;
}

/** Throws an ElfError, and nothing else, whatever the bytes are. */
export function parsePe(file: string, bytes: Buffer): PeFile {
  if (!hasPeMagic(bytes)) throw new ElfError(file, "not a Windows program or DLL");
  const contents = new Region(file, "the file", bytes, { bits: 32, byteOrder: "little" });
  const start = contents.u32(60);
  const header = contents.part("the PE header", start + 4, 20);
  const optional = contents.part("the optional header", start + 24, header.u16(16));
  const sections = contents.part(
    "the section table",
    start + 24 + header.u16(16),
    header.u16(2) * SECTION_BYTES,
  );
  const at = addressesOf(contents, sections);
  const directory = optional.u16(0) === PE32_PLUS ? 112 : 96;

  const needed = IMPORT_TABLES.flatMap(({ index, entryBytes, nameAt }) => {
    const address = index < optional.u32(directory - 4) ? optional.u32(directory + 8 * index) : 0;
    if (address === 0) return [];
    const table = at("the import table", address);
    const names: string[] = [];
    for (let name; (name = table.u32(names.length * entryBytes + nameAt)) !== 0;) {
      if (names.length === limits.dynamicEntries) throw table.tooLarge("more DLLs", names.length);
      names.push(pathAt(at("a DLL's name", name), 0));
    }
    return names;
  });
  const machine = header.u16(0);
  return {
    format: "pe",
    file,
    abi: machines[machine] ?? `machine ${machine}`,
    isa: undefined,
    isDll: (header.u16(18) & IMAGE_FILE_DLL) !== 0,
    needed,
  };
}

/** Gives the bytes from an address to the end of its section. */
function addressesOf(contents: Region, table: Region): (what: string, address: number) => Region {
  const sections = table.table(SECTION_BYTES, limits.segments, (at) => ({
    address: table.u32(at + 12),
    size: table.u32(at + 16),
    offset: table.u32(at + 20),
  }));
  return (what, wanted) => {
    const section = sections.find(
      ({ address, size }) => wanted >= address && wanted < address + size,
    );
    if (!section) throw contents.damaged(`${what} is in no section`);
    const skipped = wanted - section.address;
    return contents.part(what, section.offset + skipped, section.size - skipped);
  };
}
