import { DT } from "../../../src/formats/elf/dynamic.js";
import { R_MIPS } from "../../../src/formats/elf/relocations.js";
import { PF, PT } from "../../../src/formats/elf/segments.js";
import { rebase, swap } from "./image.js";

const DT_DEBUG = 21; // rld ignores it.
const HIDDEN = 2;
const [MFLO_V0, MULT_V0_V1, RDHWR_V1, MOVN_V0] = [0x00001012, 0x00430018, 0x7c03e83b, 0x0063100b];
const makeLocal = (symbol) => (symbol.info &= 0xf);
const SEVERAL_GOTS = { liba: ["-Wl,--mips-got-size=48"] };

// A library has a PT_GNU_EH_FRAME and a DT_RPATH that the program can do without.
const addSegment = (image, fields) => Object.assign(image.segment("GNU_EH_FRAME"), fields);
const addTag = (image, name, value) => Object.assign(image.tag("RPATH"), { tag: DT[name], value });
const dropTag = (image, name) => (image.tag(name).tag = DT_DEBUG);
const setIsa = ({ header }, isa) => (header.flags = (header.flags & 0x0fffffff) + isa * 2 ** 28);
const spareCode = (image, ...code) => {
  const start = image.symbol("spare_code").value;
  const words = Array.from({ length: 32 }, (_, index) => image.word(start + 4 * index, 4).value);
  const nops = words.findIndex((_, index) => words.slice(index, index + 4).every((word) => !word));
  image.setCode(start + 4 * nops, code);
};
const secondaryGotRelocations = (image) => {
  const { address, size } = image.section(".got");
  return image.relocations.filter(
    (each) => each.address >= address && each.address < address + size,
  );
};

/**
 * Ways to break one rule of a good program, and no other. `edit` gets the program, `main`, and its
 * libraries. `flags` link one of them another way first. `only` lists the ABIs, if not all.
 */
export const breakages = [
  ["none", "nothing is changed", () => {}],
  ["none", "a library has several GOTs", () => {}, { flags: SEVERAL_GOTS }],
  ["none", "a library is rebased by the tests' own editor", ({ liba }) => rebase(liba, 0x30000000)],
  // GNU ld 2.19 to 2.26 leave local symbols among the global ones that have no GOT slot.
  [
    "none",
    "a program's local symbol follows a global one",
    ({ main }) => {
      const [first, second] = main.symbols.filter(({ info }) => info >> 4 !== 0);
      if (first === main.symbol("spare")) swap(first, second);
      makeLocal(main.symbol("spare"));
      main.rehash();
    },
    { flags: { main: ["-Wl,--defsym=spare=main,--export-dynamic-symbol=spare"] } },
  ],
  [
    "none",
    "a library's relocations name a local symbol that follows a global one",
    ({ liba }) => {
      const [from, to] = [
        liba.relocations[1].symbol,
        liba.symbols.indexOf(liba.symbol("spare_symbol")),
      ];
      swap(liba.symbols[from], liba.symbols[to]);
      for (const each of liba.relocations) if (each.symbol === from) each.symbol = to;
      liba.sortRelocations();
      liba.rehash();
    },
  ],
  ["none", "a symbol of the GOT is local", ({ liba }) => makeLocal(liba.symbol("seven"))],

  ["CPU-01", "mult follows mflo", ({ liba }) => spareCode(liba, MFLO_V0, MULT_V0_V1)],
  ["CPU-02", "a function has MIPS IV's movn", ({ liba }) => spareCode(liba, MOVN_V0)],
  ["ELF-01", "DT_RELSZ runs past the segment", ({ liba }) => (liba.tag("RELSZ").value = 0x1000000)],
  [
    "LIB-01",
    "a needed library is absent",
    ({ main }) => main.setString(main.tag("NEEDED").value, "libx.so"),
  ],
  ["LIB-02", "an imported function is absent", ({ liba }) => liba.rename("a_read", "a_gone")],

  ["RLD-01", "the program is for SPARC", ({ main }) => (main.header.machine = 2)],
  ["RLD-01", "a library is for SPARC", ({ libb }) => (libb.header.machine = 2)],
  [
    "RLD-01",
    "a library is marked with another ABI",
    ({ libb }) => (libb.header.flags ^= 0x20),
    { only: ["o32", "n32"] },
  ],
  ["RLD-02", "a library is marked mips32r2", ({ libb }) => setIsa(libb, 7)],
  ["RLD-02", "the program is marked mips32r2", ({ main }) => setIsa(main, 7)],
  ["RLD-02", "a library is marked mips4", ({ libb }) => setIsa(libb, 3)],
  ["RLD-03", "a library lacks EF_MIPS_PIC", ({ libb }) => (libb.header.flags &= ~2)],
  ["RLD-04", "a library's EI_OSABI is 3", ({ libb }) => (libb.bytes[7] = 3)],
  ["RLD-04", "a library's EI_ABIVERSION is 1", ({ libb }) => (libb.bytes[8] = 1)],
  ["RLD-05", "the program is ET_DYN", ({ main }) => (main.header.type = 3)],
  ["RLD-05", "the entry point is 0", ({ main }) => (main.header.entry = 0)],
  [
    "RLD-06",
    "the interpreter does not exist",
    ({ main }) => main.bytes.write("/lib/ld.so.9\0", main.segment("INTERP").offset),
  ],
  ["RLD-06", "there is no interpreter", ({ main }) => (main.segment("INTERP").type = PT.NULL)],
  [
    "RLD-07",
    "a library has a third PT_LOAD",
    ({ liba }) => {
      const address = liba.loads[1].address - liba.loads[1].offset + 0x10000;
      addSegment(liba, {
        type: PT.LOAD,
        offset: 0,
        address,
        physical: address,
        alignment: 0x10000,
      });
    },
  ],
  [
    "RLD-08",
    "a library's first PT_LOAD is not executable",
    ({ libb }) => (libb.loads[0].flags = PF.R),
  ],
  [
    "RLD-08",
    "a library's dynamic section is in its data",
    ({ liba }) => {
      const dynamic = liba.segment("DYNAMIC");
      const address = liba.symbol("spare_bytes").value;
      const offset = liba.offsetOf(address);
      const size = liba.tags.length * 2 * liba.wordSize;
      liba.bytes.copy(liba.bytes, offset, dynamic.offset, dynamic.offset + size);
      Object.assign(dynamic, {
        offset,
        address,
        physical: address,
        fileSize: size,
        memorySize: size,
      });
    },
  ],
  [
    "RLD-09",
    "a library's PT_DYNAMIC comes last",
    ({ liba }) => swap(liba.segment("DYNAMIC"), liba.segment("GNU_EH_FRAME")),
  ],
  ["RLD-10", "the program has no PT_PHDR", ({ main }) => (main.segment("PHDR").type = PT.NULL)],
  [
    "RLD-10",
    "a library has PT_PHDR",
    ({ liba }) => {
      const { offset, entrySize, count } = liba.elf.header.segmentTable;
      const [address, size] = [liba.loads[0].address + offset, entrySize * count];
      addSegment(liba, {
        type: PT.PHDR,
        offset,
        address,
        physical: address,
        fileSize: size,
        memorySize: size,
      });
      for (let index = count - 1; index > 0; index--)
        swap(liba.segments[index], liba.segments[index - 1]);
    },
  ],
  [
    "RLD-11",
    "a library has PT_GNU_RELRO",
    ({ liba }) => addSegment(liba, { ...liba.loads[1], type: PT.GNU_RELRO, flags: PF.R }),
  ],
  ["RLD-11", "a library has PT_GNU_STACK", ({ liba }) => addSegment(liba, { type: PT.GNU_STACK })],
  [
    "RLD-11",
    "a library has PT_MIPS_ABIFLAGS",
    ({ liba }) => addSegment(liba, { type: PT.MIPS_ABIFLAGS }),
  ],
  [
    "RLD-12",
    "a library has no PT_MIPS_REGINFO",
    ({ liba }) => (liba.segment("MIPS_REGINFO").type = PT.NULL),
    { only: ["o32"] },
  ],
  [
    "RLD-12",
    "DT_MIPS_OPTIONS points at code",
    ({ liba }) =>
      Object.assign(liba.tag("MIPS_OPTIONS") ?? liba.tag("RPATH"), {
        tag: DT.MIPS_OPTIONS,
        value: liba.tag("INIT").value,
      }),
  ],
  ["RLD-13", "a library is based at 0", ({ liba }) => rebase(liba, 0)],
  [
    "RLD-13",
    "DT_MIPS_BASE_ADDRESS is 64 KB too high",
    ({ liba }) => (liba.tag("MIPS_BASE_ADDRESS").value += 0x10000),
  ],
  [
    "RLD-14",
    "the program is based at 0x10000",
    ({ main }) => rebase(main, 0x10000),
    { flags: { main: ["-Wl,--image-base=0x20000000"] } },
  ],
  [
    "RLD-15",
    "a library's data is mapped 16 bytes off",
    ({ libb }) => {
      libb.loads[1].offset -= 16;
      const { offset, fileSize } = libb.loads[1];
      libb.bytes.copy(libb.bytes, offset, offset + 16, offset + 16 + fileSize);
      libb.header.sections = 0;
    },
  ],
  [
    "RLD-15",
    "a library is aligned to 4 KB",
    ({ libb }) => libb.loads.forEach((load) => (load.alignment = 0x1000)),
  ],
  ...[
    "PLTGOT",
    "SYMTAB",
    "SYMENT",
    "MIPS_RLD_VERSION",
    "MIPS_FLAGS",
    "MIPS_BASE_ADDRESS",
    "MIPS_LOCAL_GOTNO",
    "MIPS_SYMTABNO",
    "MIPS_GOTSYM",
  ].map((name) => ["RLD-16", `a library has no DT_${name}`, ({ liba }) => dropTag(liba, name)]),
  ["RLD-16", "DT_MIPS_RLD_VERSION is 2", ({ liba }) => (liba.tag("MIPS_RLD_VERSION").value = 2)],
  [
    "RLD-16",
    "every file claims RHF_QUICKSTART",
    (files) => Object.values(files).forEach((file) => (file.tag("MIPS_FLAGS").value |= 1)),
  ],
  ["RLD-17", "a library has no DT_HASH", ({ libb }) => dropTag(libb, "HASH")],
  [
    "RLD-17",
    "a library's hash buckets are empty",
    ({ libb }) => {
      const start = libb.offsetOf(libb.tag("HASH").value);
      libb.bytes.fill(0, start + 8, start + 8 + 4 * libb.bytes.readUInt32BE(start));
    },
  ],
  ["RLD-17", "7 buckets, without RHF_NOTPOT", ({ libb }) => libb.rehash(7)],
  [
    "RLD-17",
    "7 buckets, with RHF_NOTPOT",
    ({ libb }) => {
      libb.rehash(7);
      libb.tag("MIPS_FLAGS").value |= 2;
    },
  ],
  [
    "RLD-18",
    "a library has DT_VERSYM",
    ({ liba }) => addTag(liba, "VERSYM", liba.symbol("spare_bytes").value),
  ],
  ["RLD-18", "a library has DT_FLAGS_1", ({ liba }) => addTag(liba, "FLAGS_1", 1)],
  [
    "RLD-19",
    "the search path is in DT_RUNPATH",
    ({ main }) => (main.tag("RPATH").tag = DT.RUNPATH),
  ],
  [
    "RLD-19",
    "the search path is $ORIGIN",
    ({ main }) => main.setString(main.tag("RPATH").value, "$ORIGIN"),
  ],
  [
    "RLD-20",
    "two symbols of the GOT change places",
    ({ liba }) => {
      swap(liba.symbol("seven"), liba.symbol("spare_code"));
      liba.rehash();
    },
  ],
  [
    "RLD-21",
    "DT_MIPS_LOCAL_GOTNO is far too high",
    ({ libb }) => (libb.tag("MIPS_LOCAL_GOTNO").value += 0x4000),
  ],
  [
    "RLD-22",
    "__Argc has no GOT slot",
    ({ main }) => {
      swap(main.symbol("__Argc"), main.symbol("quick_exit"));
      main.gotSlotOf(main.symbol("quick_exit")).value = main.symbol("quick_exit").value =
        main.symbol("__Argc").value;
      main.rehash();
    },
  ],
  [
    "RLD-22",
    "__rld_obj_head is not exported",
    ({ main }) => main.rename("__rld_obj_head", "__another_name"),
  ],
  ["RLD-22", "__start is not exported", ({ main }) => main.rename("__start", "__begin")],
  ["RLD-23", "there is no DT_MIPS_RLD_MAP", ({ main }) => dropTag(main, "MIPS_RLD_MAP")],
  [
    "RLD-23",
    "DT_MIPS_RLD_MAP points at code",
    ({ main }) => (main.tag("MIPS_RLD_MAP").value = main.header.entry),
  ],
  ["RLD-24", "_end is hidden", ({ main }) => (main.symbol("_end").other = HIDDEN)],
  ["RLD-24", "_end is absent", ({ main }) => main.rename("_end", "_fin")],
  [
    "RLD-25",
    "a relocation is R_MIPS_32",
    ({ liba }) => (liba.relocationOf("to_other_dso").type = R_MIPS[32]),
  ],
  ["RLD-25", "the table is DT_RELA", ({ liba }) => (liba.tag("REL").tag = DT.RELA)],
  [
    "RLD-26",
    "a relocation is R_MIPS_JUMP_SLOT",
    ({ liba }) => (liba.relocationOf("to_other_function").type = R_MIPS.JUMP_SLOT),
  ],
  [
    "RLD-26",
    "a relocation is R_MIPS_COPY",
    ({ liba }) => (liba.relocationOf("to_other_dso").type = R_MIPS.COPY),
  ],
  [
    "RLD-27",
    "there is no null relocation",
    ({ liba }) => {
      liba.tag("REL").value += 2 * liba.wordSize;
      liba.tag("RELSZ").value -= 2 * liba.wordSize;
    },
  ],
  [
    "RLD-27",
    "the same, and the first two entries share a symbol",
    ({ liba }) => {
      const [first, second] = liba.relocations;
      Object.assign(first, { ...second });
      second.address = liba.symbol("spare_bytes").value;
      liba.word(second.address).value = liba.word(first.address).value;
    },
  ],
  [
    "RLD-28",
    "a relocation has symbol index 0",
    ({ libb }) => {
      libb.relocationOf("to_static").symbol = 0;
      libb.sortRelocations();
    },
  ],
  [
    "RLD-28",
    "a relocation names a global with no GOT slot",
    ({ liba }) => {
      liba.relocationOf("to_static_function").symbol = liba.symbols.indexOf(liba.symbol("a_read"));
      liba.sortRelocations();
    },
  ],
  [
    "RLD-29",
    "a word holds only its addend",
    ({ liba }) => (liba.word(liba.symbol("into_array").value).value = 8),
  ],
  [
    "RLD-30",
    "the relocations are in reverse order",
    ({ liba: { relocations } }) => {
      for (let low = 1, high = relocations.length - 1; low < high; low++, high--)
        swap(relocations[low], relocations[high]);
    },
  ],
  [
    "RLD-31",
    "a relocation is in the text",
    ({ liba }) => (liba.relocationOf("to_libc").address = liba.tag("SYMTAB").value + 8),
  ],
  [
    "RLD-32",
    "a secondary GOT's relocations have symbol index 0",
    ({ liba }) => {
      for (const each of secondaryGotRelocations(liba))
        if (liba.symbols[each.symbol].section) each.symbol = 0;
      liba.sortRelocations();
    },
    { flags: SEVERAL_GOTS },
  ],
  [
    "RLD-33",
    "a constructor is in DT_INIT_ARRAY",
    ({ liba }) => {
      const { address, size } = liba.section(".ctors");
      Object.assign(liba.tag("INIT"), { tag: DT.INIT_ARRAY, value: address + liba.wordSize });
      addTag(liba, "INIT_ARRAYSZ", size - 2 * liba.wordSize);
    },
  ],
  [
    "RLD-34",
    "a library exports __dso_handle",
    ({ liba }) => liba.rename("spare_symbol", "__dso_handle"),
  ],
  ["RLD-35", "a library has PT_TLS", ({ liba }) => addSegment(liba, { type: PT.TLS })],
  ["RLD-35", "a library executes rdhwr", ({ liba }) => spareCode(liba, RDHWR_V1)],
  [
    "RLD-36",
    "a library is a linker script",
    ({ libb }) => (libb.bytes = Buffer.from("/* A linker script */\nGROUP ( libb.so.1 )\n")),
  ],
  ["RLD-36", "a library is cut short", ({ libb }) => (libb.bytes = libb.bytes.subarray(0, 1024))],
  [
    "RLD-37",
    "a library does not list one that it imports from",
    ({ liba }) => dropTag(liba, "NEEDED"),
  ],
  ["RLD-37", "two libraries need each other", () => {}, { flags: { libb: ["liba.so"] } }],
  [
    "RLD-38",
    "a relocated word is at an odd address",
    ({ liba }) => {
      const spare = liba.symbol("spare_bytes").value + 1;
      liba.relocationOf("spare_pointer").address = spare;
    },
  ],
].map(([rule, change, edit, options]) => ({ rule, change, edit, ...options }));
