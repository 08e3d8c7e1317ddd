import { runToEnd } from "../../base/process/child.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { impliedSelection } from "../../toolchain/built/implied.js";
import { requireBuilt } from "../../toolchain/built/require.js";
import { toolchainLabel, toolPath, type Toolchain } from "../../toolchain/toolchain.js";
import { providedBy } from "./provided.js";

/** What a target has for a source that is compiled for it. */
export interface Offer {
  label: string;
  /** The symbols of its libraries. */
  provided: ReadonlySet<string>;
  /** The macros and inline functions of its headers, such as stdout, which need no symbol. */
  inHeaders: ReadonlySet<string>;
}

const HEADERS =
  `assert ctype dirent errno fcntl fenv inttypes locale math netdb pthread setjmp signal
  stdio stdlib string strings time unistd wchar wctype arpa/inet netinet/in sys/select sys/socket
  sys/stat sys/sysmacros sys/time sys/wait`.split(/\s+/);

export async function offerOf(options: SelectingOptions & { target?: string }): Promise<Offer> {
  const toolchain = await requireBuilt(impliedSelection(options.target, options));
  const [{ names }, inHeaders] = await Promise.all([
    providedBy(toolchain),
    namesInHeaders(toolchain),
  ]);
  return { label: toolchainLabel(toolchain), provided: names, inHeaders };
}

async function namesInHeaders(toolchain: Toolchain): Promise<Set<string>> {
  const source = HEADERS.map(
    (name) => `#if __has_include(<${name}.h>)\n#include <${name}.h>\n#endif\n`,
  ).join("");
  const args = ["-c", 'printf %s "$1" | "$0" -x c -E -dD -P -', toolPath(toolchain, "cc"), source];
  const text = (await runToEnd("sh", args, { env: scrubbedEnvironment() })).stdout.toString();
  const pattern =
    /^#define (\w+)|\bstatic\b(?:[^;(){}]|\(\(.*?\)\))*?\b(?!__attribute__)(\w+) *\(|\b(\w+) *\([^;{}]*\) *__asm__/gm;
  return new Set([...text.matchAll(pattern)].map(([, ...names]) => names.find(Boolean) ?? ""));
}
