import { WorkError } from "../../../base/errors.js";
import type { Fact } from "./facts.js";
import { includes, type Headers } from "./headers.js";

// Adding 0LL widens an integer by its own sign, and leaves a double or a pointer as it is.
const DEFINITION = "#define XTC_FACT(name, x) const __typeof__((x) + 0LL) name = (x) + 0LL;";
const VALUE = /^@xtc_(\d+) = .*?constant (?:ptr inttoptr \()?(i\d+|float|double|ptr) ([^\s,]+)/gm;

/** The value of each fact that is a number under these headers. Nothing is run. */
export async function measure(
  headers: Headers,
  names: readonly string[],
  facts: readonly Fact[],
): Promise<Map<Fact, string>> {
  const head = [...includes(names), DEFINITION];
  const lines = [
    ...head,
    ...facts.map((fact, index) => `XTC_FACT(xtc_${index}, ${fact.expression})`),
  ];
  for (;;) {
    const { failed, stdout, stderr } = await headers.attempt(lines, ["-S", "-emit-llvm", "-o-"]);
    if (!failed) return valuesIn(stdout, facts);
    const refused = [...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)]
      .map(([, line]) => Number(line) - 1)
      .filter((index) => index >= head.length && lines[index]);
    if (refused.length === 0)
      throw new WorkError("command-failed", `the probe does not compile:\n${stderr}`);
    for (const index of refused) lines[index] = "";
  }
}

function valuesIn(module: string, facts: readonly Fact[]): Map<Fact, string> {
  const values = new Map<Fact, string>();
  for (const [, index, type = "", text = ""] of module.matchAll(VALUE)) {
    const fact = facts[Number(index)];
    const value = numberOf(type, text);
    if (fact && value !== undefined) values.set(fact, value);
  }
  return values;
}

function numberOf(type: string, text: string): string | undefined {
  if (type === "ptr") return text === "null" ? "0" : undefined;
  if (type.startsWith("i")) return /^-?\d+$/.test(text) ? text : undefined;
  return String(
    text.startsWith("0x")
      ? Buffer.from(text.slice(2).padStart(16, "0"), "hex").readDoubleBE()
      : Number(text),
  );
}
