import { nameText } from "../../base/text.js";
import { PT } from "../../formats/elf/segments.js";
import { isExported, STT } from "../../formats/elf/symbols.js";
import { codeOf } from "../analysis/code.js";
import { segmentOf } from "../analysis/subject.js";
import { relocationsOfType, TLS_TYPES } from "./relocation-kinds.js";
import { measured, REBUILD, reported, type Rule } from "./rule.js";

const PRIVATE_NAMES = new Set([
  ...["_init", "_fini", "__dso_handle"],
  ...["__CTOR_LIST__", "__CTOR_END__", "__DTOR_LIST__", "__DTOR_END__"],
]);
// rdhwr of the thread pointer, into any register.
const [RDHWR_MASK, RDHWR] = [0xffe0ffff, 0x7c00e83b];

const constructors: Rule = {
  id: "RLD-33",
  title: "Constructors and destructors run from DT_INIT and DT_FINI",
  faults: [
    {
      when: "The file has entries in DT_INIT_ARRAY, DT_FINI_ARRAY or DT_PREINIT_ARRAY.",
      severity: "error",
      effect: "rld never calls them, and says nothing.",
      fix: `${REBUILD} Another needs -fno-use-init-array, and a crtbegin that walks .ctors from DT_INIT.`,
      evidence: measured("atom and mogrix report the same of IRIX 6.5."),
      *inFile({ tag }) {
        for (const name of ["INIT_ARRAY", "FINI_ARRAY", "PREINIT_ARRAY"] as const) {
          const size = tag(`${name}SZ`);
          if (tag(name) !== undefined && size !== 0) yield `DT_${name}`;
        }
      },
    },
  ],
};

const privateStartUp: Rule = {
  id: "RLD-34",
  title: "_init, _fini, __dso_handle and the ends of the constructor lists are hidden",
  faults: [
    {
      when: "A library that SGI's linker did not make exports one of them.",
      severity: "error",
      effect: "One library binds to another's copy, walks the wrong list, and crashes.",
      fix: "Link with the crtbegin and crtend of xtc's toolchain, or give these symbols hidden visibility.",
      evidence: reported("mogrix saw it on hardware, and atom hides them too."),
      inFile: ({ kind, sgi, symbols }) =>
        kind !== "library" || sgi
          ? []
          : symbols
              .filter(
                (symbol) =>
                  symbol.name.startsWith("_") &&
                  PRIVATE_NAMES.has(symbol.name) &&
                  isExported(symbol),
              )
              .map(({ name }) => `${name} is exported`),
    },
  ],
};

const noNativeTls: Rule = {
  id: "RLD-35",
  title: "There is no native thread-local storage",
  faults: [
    {
      when: "The file has PT_TLS, a TLS symbol or relocation, a call of __tls_get_addr, or rdhwr.",
      severity: "error",
      effect: "The program loads, and dies at the first use of such a variable.",
      fix: `${REBUILD} Another compiler needs -femulated-tls.`,
      evidence: reported(
        "mogrix and irix-actions-runner saw it on hardware. Emulators execute rdhwr.",
      ),
      *inFile(subject) {
        if (segmentOf(subject, PT.TLS)) yield "there is a PT_TLS";
        for (const symbol of subject.symbols) {
          if (symbol.type === STT.TLS || symbol.name === "__tls_get_addr") {
            yield `the symbol ${nameText(symbol.name)}`;
          }
        }
        yield* relocationsOfType(subject, (type) => TLS_TYPES.includes(type));
        for (const { words, place } of codeOf(subject)) {
          for (let at = 0; at < words.bytes.length; at += 4) {
            if ((words.u32(at) & RDHWR_MASK) === RDHWR) yield `rdhwr at ${place(at)}`;
          }
        }
      },
    },
  ],
};

export const startUpRules = [constructors, privateStartUp, noNativeTls];
