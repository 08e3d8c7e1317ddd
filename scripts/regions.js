// Writes the numbers, money and dates of the UTF-8 locales, from the CLDR data that Node carries.
import { Buffer } from "node:buffer";
import { fs, path } from "zx";

const output = path.resolve(import.meta.dirname, "../irix/compat/locale");

// A locale object holds places in this list, and files of any age share it. Add only at the end.
const REGIONS = `en_US:USD en_GB:GBP en_AU:AUD en_CA:CAD en_IE:EUR en_IN:INR en_NZ:NZD en_ZA:ZAR
  bg_BG:BGN ca_ES:EUR cs_CZ:CZK da_DK:DKK de_AT:EUR de_CH:CHF de_DE:EUR el_GR:EUR es_AR:ARS es_ES:EUR
  es_MX:MXN et_EE:EUR fi_FI:EUR fr_BE:EUR fr_CA:CAD fr_CH:CHF fr_FR:EUR hr_HR:EUR hu_HU:HUF id_ID:IDR
  is_IS:ISK it_IT:EUR ja_JP:JPY ko_KR:KRW lt_LT:EUR lv_LV:EUR nb_NO:NOK nl_BE:EUR nl_NL:EUR pl_PL:PLN
  pt_BR:BRL pt_PT:EUR ro_RO:RON ru_RU:RUB sk_SK:EUR sl_SI:EUR sv_SE:SEK tr_TR:TRY uk_UA:UAH zh_CN:CNY
  zh_HK:HKD zh_TW:TWD`
  .split(/\s+/)
  .map((entry) => entry.split(":"))
  .map(([name, currency]) => ({ name, currency, tag: name.replace("_", "-") }));

const valueOf = (parts, type) => parts.find((part) => part.type === type)?.value ?? "";

/** The decimal point, the separator of groups, and their sizes. */
function punctuation(parts) {
  const sizes = parts.filter(({ type }) => type === "integer").map(({ value }) => value.length);
  return [
    valueOf(parts, "decimal"),
    valueOf(parts, "group"),
    String.fromCharCode(sizes.at(-1), sizes.at(-2)),
  ];
}

/** The fields of `enum number_field` in regions.h. */
function numbersOf({ tag, currency }) {
  const partsOf = (options) =>
    new Intl.NumberFormat(tag, { minimumFractionDigits: 2, ...options }).formatToParts(1e10);
  const style = { style: "currency", currency };
  const money = partsOf(style);
  const digits = new Intl.NumberFormat(tag, style).resolvedOptions().maximumFractionDigits;
  const rules = [digits, +(money[0].type === "currency"), +Boolean(valueOf(money, "literal"))];
  return [
    ...punctuation(partsOf({})),
    ...punctuation(money),
    `${currency} `,
    valueOf(money, "currency"),
    rules.join(""),
  ];
}

/** The words for DAY_1 to ABMON_12, and then for D_T_FMT to PM_STR. */
function datesOf({ tag }) {
  const partsOf = (options, ...date) =>
    new Intl.DateTimeFormat(tag, { timeZone: "UTC", ...options }).formatToParts(
      Date.UTC(2023, ...date),
    );
  const each = (count, word) =>
    ["long", "short"].flatMap((width) =>
      Array.from({ length: count }, (_, index) => word(width, index)),
    );
  const isNumber = (text) => /^\d+$/.test(text);
  const whole = (parts) => parts.map(({ value }) => value).join("");
  function month(width, index) {
    // Some languages inflect a month within a date, and others have a number and a sign.
    const word = valueOf(partsOf({ day: "numeric", month: width }, index), "month");
    return isNumber(word) ? whole(partsOf({ month: width }, index)) : word;
  }
  function format(options) {
    const parts = partsOf(options, 11, 31, 23);
    const letters = {
      weekday: "a",
      day: "d",
      year: "Y",
      minute: "M",
      second: "S",
      dayPeriod: "p",
      hour: valueOf(parts, "dayPeriod") ? "I" : "H",
      month: isNumber(valueOf(parts, "month")) ? "m" : "b",
    };
    return parts
      .map(({ type, value }) =>
        type === "literal" ? value.replace(/\s/g, " ") : `%${letters[type]}`,
      )
      .join("");
  }
  const date = { year: "numeric", month: "2-digit", day: "2-digit" };
  const time = { hour: "2-digit", minute: "2-digit", second: "2-digit" };
  return [
    ...each(7, (weekday, index) => whole(partsOf({ weekday }, 0, index + 1))),
    ...each(12, month),
    ...[{ ...date, ...time, weekday: "short", month: "short" }, date, time].map(format),
    ...[9, 21].map((hour) =>
      valueOf(partsOf({ hour: "numeric", hour12: true }, 0, 1, hour), "dayPeriod"),
    ),
  ];
}

/** Control characters and unusual spaces are escaped, so that the table can be read. */
const escaped = (field) =>
  field.replace(/(?! )[\p{Cc}\p{Cf}\s]/gu, (sign) =>
    [...Buffer.from(sign)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join(""),
  );

/** One string holds every field. Regions that are alike share theirs. */
function table(fieldsOf) {
  const rows = new Map();
  let size = 0;
  const starts = REGIONS.map(fieldsOf).map((fields) => {
    const row = fields.map((field) => `"${escaped(field)}\\0"`).join(" ");
    if (!rows.has(row)) {
      rows.set(row, size);
      size += Buffer.byteLength(fields.join(" ")) + 1;
    }
    return rows.get(row);
  });
  return `static const unsigned short starts[] = {${starts.join(", ")}};\nstatic const char fields[] =\n${[...rows.keys()].join("\n")};\n`;
}

const heading = `// Written by scripts/regions.js from Unicode's CLDR ${process.versions.cldr}. The data is
// Copyright (c) Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt
`;
const files = {
  "regions.inc": REGIONS.map((region) => `"${region.name}${numbersOf(region)[0]}",\n`).join(""),
  "numbers.inc": table(numbersOf),
  "dates.inc": table(datesOf),
};
for (const [name, text] of Object.entries(files))
  fs.writeFileSync(path.join(output, name), heading + text);
