import { hex } from "../../base/text.js";
import { ET_EXEC } from "../../formats/elf/header.js";
import { disputed, measured, RELINK, reported, TOLERATED, type Rule } from "./rule.js";

const THREAD_PAGE = { name: "the per-thread page", start: 0x200000, end: 0x204000 };
const systemRanges: Record<string, (typeof THREAD_PAGE)[]> = {
  o32: [{ name: "libc and rld", start: 0x0fa00000, end: 0x0fbd0000 }],
  n32: [{ name: "libc and rld", start: 0x0f9e0000, end: 0x0fc40000 }],
};
const SMALLEST_PAGE = 0x1000;
const SAFE_ALIGNMENT = 0x10000;

const baseAddress: Rule = {
  id: "RLD-13",
  title: "The base address is not 0, and DT_MIPS_BASE_ADDRESS names it",
  faults: [
    {
      when: "The first PT_LOAD is at address 0.",
      severity: "error",
      effect: "rld refuses the file.",
      fix: `${RELINK} Stock LLD needs --image-base=0x5ffe0000, and GNU ld -Ttext-segment=0x5ffe0000.`,
      evidence: reported(`atom, mogrix and vvuk all met it. ${TOLERATED}`),
      *inFile({ loads }) {
        if (loads[0]?.address === 0) yield "the base address is 0";
      },
    },
    {
      when: "DT_MIPS_BASE_ADDRESS differs from the first PT_LOAD's address.",
      severity: "error",
      effect: "rld misjudges how far it has moved the file, and crashes.",
      fix: RELINK,
      evidence: measured("Tools that rebase a file after linking cause it."),
      *inFile({ tag, loads: [first] }) {
        const base = tag("MIPS_BASE_ADDRESS");
        if (first && base !== undefined && base !== first.address) {
          yield `DT_MIPS_BASE_ADDRESS is ${hex(base)}, and the first PT_LOAD is at ${hex(first.address)}`;
        }
      },
    },
  ],
};

const freeAddresses: Rule = {
  id: "RLD-14",
  title: "A program keeps clear of the per-thread page and of system libraries",
  faults: [
    {
      when: "A program lies below the per-thread page at 0x200000, or overlaps it, libc or rld.",
      severity: "error",
      effect:
        "The heap ends at that page, so malloc fails early. An overlap stops the program from loading.",
      fix: "Link at the default base of xtc's toolchain: 0x400000 for o32, 0x10000000 for n32 and n64.",
      evidence: reported("mogrix saw it on hardware, with stock LLD's base of 0x10000."),
      *inFile({ kind, dynamic, loads, elf }) {
        // RLD-05 reports a PIE, whose addresses are only offsets.
        if (kind !== "program" || loads.length === 0 || elf.header.type !== ET_EXEC) return;
        const end = Math.max(...loads.map(({ address, memorySize }) => address + memorySize));
        if (end <= THREAD_PAGE.start)
          yield `the heap has ${THREAD_PAGE.start - end} bytes to grow in`;
        for (const range of [THREAD_PAGE, ...(dynamic ? (systemRanges[elf.abi] ?? []) : [])]) {
          const load = loads.find(
            ({ address, memorySize }) => address < range.end && address + memorySize > range.start,
          );
          if (load) yield `the segment at ${hex(load.address)} overlaps ${range.name}`;
        }
      },
    },
  ],
};

const alignment: Rule = {
  id: "RLD-15",
  title: "Segments are aligned to 64 KB, in the file as in memory",
  faults: [
    {
      when: "A PT_LOAD's offset and address differ within a 4 KB page.",
      severity: "error",
      effect: "The segment cannot be mapped.",
      fix: RELINK,
      evidence: measured("A file is mapped in whole pages."),
      *inFile({ loads }) {
        for (const { address, offset, contents } of loads) {
          if (contents.bytes.length > 0 && (address - offset) % SMALLEST_PAGE !== 0) {
            yield `offset ${hex(offset)} is mapped at ${hex(address)}`;
          }
        }
      },
    },
    {
      when: "A dynamic file that SGI's linker did not make has a PT_LOAD aligned to less than 64 KB.",
      severity: "warning",
      effect: "It may not load under a 64-bit kernel, whose pages have 16 KB.",
      fix: "Link with -z max-page-size=0x10000.",
      evidence: disputed(`atom and mogrix keep to 64 KB; SGI's o32 files do not. ${TOLERATED}`),
      *inFile({ dynamic, sgi, loads }) {
        if (!dynamic || sgi) return;
        for (const load of loads) {
          if (load.alignment < SAFE_ALIGNMENT) {
            yield `the segment at ${hex(load.address)} is aligned to ${hex(load.alignment)}`;
          }
        }
      },
    },
  ],
};

export const addressRules = [baseAddress, freeAddresses, alignment];
