import { createHash } from "node:crypto";
import { homedir, hostname, userInfo } from "node:os";
import { UsageError } from "../../base/errors.js";
import { expandHome } from "../../base/files/paths.js";
import { valueOf, type Endpoint } from "./endpoint.js";
import { accountHome } from "./settings.js";

type Tokens = Record<string, string>;

const USUAL_KNOWN_HOSTS = ["~/.ssh/known_hosts", "~/.ssh/known_hosts2"];

/** Replaces the % tokens of ssh_config(5), in a command whose variables are left to a shell. */
export function expandTokens(endpoint: Endpoint, text: string): string {
  return replace(endpoint, text, /%(.?)/g, {});
}

/** Replaces the % tokens, with `extra` ones, and each ${VARIABLE}. */
export function expandWord(endpoint: Endpoint, text: string, extra: Tokens = {}): string {
  return replace(endpoint, text, /%(.?)|\$\{([^}]*)\}/g, extra);
}

export function expandPath(endpoint: Endpoint, file: string, home = homedir()): string {
  const tokens = file.replace(/^~(?=\/|$)/, "%d");
  return expandWord(endpoint, tokens, { d: home });
}

/**
 * The paths of a keyword. ssh prints them unquoted on one line, and takes ~ for the account's home.
 * The line that they came from says where each one ends, and which of them belong in HOME.
 */
export function pathsOf(endpoint: Endpoint, keyword: string): string[] {
  const printed = valueOf(endpoint, keyword);
  if (printed === undefined || printed.toLowerCase() === "none") return [];
  const isSource = (words: string[]): boolean => {
    try {
      const asPrinted = words.map((word) => expandPath(endpoint, word, accountHome()));
      return [words, asPrinted].some((each) => each.join(" ") === printed);
    } catch {
      return false; // A line that does not apply may use a variable that is not set.
    }
  };
  const written = endpoint.lines.filter((line) => line.keyword === keyword);
  const source = [...written.map(({ words }) => words), USUAL_KNOWN_HOSTS].find(isSource);
  return (
    source?.map((word) => expandPath(endpoint, word)) ?? printed.split(/ (?=[/~])/).map(expandHome)
  );
}

function replace(endpoint: Endpoint, text: string, form: RegExp, extra: Tokens): string {
  const tokens = { ...tokensOf(endpoint), ...extra };
  return text.replace(form, (whole, token: string | undefined, variable: string) => {
    const value = token === undefined ? process.env[variable] : tokens[token];
    if (value !== undefined) return value;
    throw new UsageError(
      "ssh-config",
      `~/.ssh/config, for ${endpoint.alias}: ${whole} has no value in ${text}`,
      {
        hint: token === undefined ? `Set ${variable}.` : "Write %% for a per cent sign.",
      },
    );
  });
}

function tokensOf(endpoint: Endpoint): Tokens {
  const { alias, host, port, user } = endpoint;
  const { uid, username } = userInfo();
  const lastJump = valueOf(endpoint, "proxyjump")?.split(",").at(-1) ?? "";
  const jump = lastJump.replace(/^.*@|:\d+$|[[\]]/g, "");
  return {
    "%": "%",
    C: createHash("sha1").update(`${hostname()}${host}${port}${user}${jump}`).digest("hex"),
    d: homedir(),
    h: host,
    i: String(uid),
    j: jump,
    k: valueOf(endpoint, "hostkeyalias") ?? alias,
    L: hostname().replace(/\..*/, ""),
    l: hostname(),
    n: alias,
    p: String(port),
    r: user,
    u: username,
  };
}
