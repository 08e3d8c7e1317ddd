import { UsageError } from "../../base/errors.js";

/** Each is empty if there is none. */
export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
  /** The hosts and domains that are reached directly, with commas between them. */
  noProxy: string;
}

/**
 * What the environment says. As with curl, a lower-case name wins, and a scheme may be left out.
 */
export function proxies(): Proxies {
  const direct = setting("no_proxy").value.split(/[\s,]+/);
  if (direct.includes("*")) return { httpProxy: "", httpsProxy: "", noProxy: "" };
  return {
    httpProxy: proxyUrl("http_proxy"),
    httpsProxy: proxyUrl("https_proxy"),
    noProxy: direct.flatMap((host) => host.replace(/^\*?\./, "") || []).join(","),
  };
}

/** apt reads only the lower-case names. */
export function aptProxyEnvironment(): NodeJS.ProcessEnv {
  const { httpProxy, httpsProxy, noProxy } = proxies();
  return {
    http_proxy: httpProxy || undefined,
    https_proxy: httpsProxy || undefined,
    no_proxy: noProxy || undefined,
  };
}

function setting(lowerCase: string): { name: string; value: string } {
  const name = process.env[lowerCase] ? lowerCase : lowerCase.toUpperCase();
  return { name, value: process.env[name]?.trim() ?? "" };
}

function proxyUrl(variable: string): string {
  const { name, value } = setting(variable);
  if (value === "") return "";
  const text = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(text) && !/%(?![\da-f]{2})|\/\/.*[/?#].*@/i.test(text)) return text;
  // The value is not shown, as it may have a password.
  throw new UsageError("bad-variable", `${name} is not the URL of a proxy`, {
    hint: "Write http://HOST:PORT or http://USER:PASSWORD@HOST:PORT, with %XX for punctuation in a password.",
  });
}
