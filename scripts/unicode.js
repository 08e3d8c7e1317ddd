// Writes the tables of irix/compat/unicode from the Unicode Character Database.
// Usage: node scripts/unicode.js [FOLDER], by default that of Debian's unicode-data.
import { argv, fs, path } from "zx";

const folder = argv._[0] ?? "/usr/share/unicode";
const output = path.join(import.meta.dirname, "../irix/compat/unicode");
const LAST = 0x10ffff;

// irix/compat/include/unicode.h has the same numbers.
const [ALPHA, PUNCT, SPACE, CONTROL, UPPER, LOWER, NO_WIDTH, WIDE] = [1, 2, 4, 8, 16, 32, 64, 128];

const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");

/** The lines of a file, each as its first code, its last code and its other fields. */
function records(name) {
  const lines = read(name).replace(/ *#.*/g, "").split("\n").filter(Boolean);
  return lines.map((line) => {
    const [codes, ...fields] = line.split(";").map((field) => field.trim());
    const [first, last = first] = codes.split("..").map((code) => parseInt(code, 16));
    return [first, last, ...fields];
  });
}

/** For each code, the first value that a file gives it, of those that `wanted` matches. */
function valuesIn(name, wanted) {
  const values = new Array(LAST + 1).fill("");
  for (const [first, last, value] of records(name)) {
    if (wanted.test(value)) values.fill(value, first, last + 1);
  }
  return values;
}

function mappingIn(column) {
  const mapped = records("UnicodeData.txt").filter((fields) => fields[column]);
  return new Map(mapped.map((fields) => [fields[0], parseInt(fields[column], 16)]));
}

const categories = valuesIn("extracted/DerivedGeneralCategory.txt", /./);
const [alphabetic, uppercase, lowercase] = [/^Alphabetic$/, /^Uppercase$/, /^Lowercase$/].map(
  (property) => valuesIn("DerivedCoreProperties.txt", property),
);
const wide = valuesIn("EastAsianWidth.txt", /^[WF]$/);
const joiningJamo = valuesIn("HangulSyllableType.txt", /^[VT]$/);
const visibleFormats = valuesIn("PropList.txt", /^Prepended_Concatenation_Mark$/);
const [toUpper, toLower] = [13, 14].map(mappingIn);

function classOf(code, category) {
  const isUnbreakable = [0xa0, 0x2007, 0x202f].includes(code);
  if (/Cc|Zl|Zp/.test(category)) return CONTROL;
  if (category === "Zs" && !isUnbreakable) return SPACE;
  // C allows no other digits than those of ASCII, so the rest count as letters.
  return alphabetic[code] || category === "Nd" ? ALPHA : PUNCT;
}

function bitsOf(code) {
  const category = categories[code];
  if (/Cn|Cs/.test(category) || (code < 0x80 && category === "Nd")) return 0;
  const isShown = code === 0xad || visibleFormats[code];
  const hasNoWidth = (/Mn|Me|Cf/.test(category) && !isShown) || joiningJamo[code];
  return (
    classOf(code, category) |
    (uppercase[code] || toLower.has(code) ? UPPER : 0) |
    (lowercase[code] || toUpper.has(code) ? LOWER : 0) |
    (hasNoWidth ? NO_WIDTH : wide[code] ? WIDE : 0)
  );
}

const hex = (number) => `0x${number.toString(16)}`;

function runs() {
  const entries = [];
  for (let code = 0, previous; code <= LAST; code++) {
    const bits = bitsOf(code);
    if (bits !== previous) entries.push(hex(code * 256 + bits));
    previous = bits;
  }
  return entries;
}

function shifts(mapping) {
  const list = [];
  for (const [code, other] of mapping) {
    const last = list.at(-1);
    const step = last?.count === 1 ? code - last.first : last?.step;
    if (last?.distance === other - code && step <= 2 && code === last.first + last.count * step) {
      Object.assign(last, { step, count: last.count + 1 });
    } else {
      list.push({ first: code, distance: other - code, count: 1, step: 1 });
    }
  }
  return list.map((it) => `{${hex(it.first)}, ${it.distance}, ${it.count}, ${it.step}}`);
}

const filled = (entries) =>
  `${entries.join(", ")},`.replace(/(.{1,98}[\d}],)(?: (?=0x|\{)|$)/g, "$1\n");
const table = (name, mapping) =>
  `static const struct shift ${name}[] = {\n${filled(shifts(mapping))}};\n`;

const version = /-([\d.]+)\.txt/.exec(read("PropList.txt"))[1];
const heading = `// Written by scripts/unicode.js from the Unicode Character Database ${version}.
// The data is Copyright (c) Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt
`;
fs.writeFileSync(path.join(output, "properties.inc"), heading + filled(runs()));
fs.writeFileSync(
  path.join(output, "cases.inc"),
  heading + table("to_lower", toLower) + table("to_upper", toUpper),
);
