import { UsageError, WorkError, XtcError } from "../../base/errors.js";
import { shellQuote } from "../../base/process/shell.js";
import { isSsh } from "../../catalog/kinds.js";
import { findHost, openHost } from "../../catalog/open.js";
import { hostBehind } from "../../catalog/ssh.js";
import type { Host, HostContext } from "../../hosts/host.js";
import { describeEndpoint } from "../../hosts/ssh/endpoint.js";
import { LoginError, remoteFailure } from "../../hosts/ssh/errors.js";
import type { SshHost } from "../../hosts/ssh/host.js";
import type { RemoteSite } from "../../hosts/ssh/job.js";
import { describeMachine } from "../../hosts/ssh/machine.js";
import { openShell, type OpenShell } from "../../hosts/ssh/open.js";
import type { SshSettings } from "../../hosts/ssh/options.js";
import { upload } from "../../hosts/ssh/upload.js";
import { loadRecipe } from "../../recipe/load.js";
import { builtToolchains } from "../../toolchain/built/registry.js";
import { toolchainLabel, type Toolchain } from "../../toolchain/toolchain.js";
import { findProbes } from "../verify/discover.js";
import { runProbes } from "../verify/runner.js";

const PROBE_TIMEOUT_MS = 60_000;

export interface Diagnosis {
  step: "connect" | "log in" | "shell" | "upload" | "run";
  ok: boolean;
  detail: string;
  hint?: string;
}

/** Tries each step of using a host, up to the first that fails. */
export async function diagnoseHost(name: string, context: HostContext): Promise<Diagnosis[]> {
  const settings = await findHost(name);
  const isRemote = isSsh(settings);
  const steps: Diagnosis["step"][] = isRemote ? ["connect", "log in", "shell", "upload"] : [];
  const results: Diagnosis[] = [];
  const record = (result: Omit<Diagnosis, "step">): void =>
    void results.push({ step: steps[results.length] ?? "run", ...result });
  try {
    const details = isRemote ? remoteSteps(settings, context.signal) : localSteps(name, context);
    for await (const detail of details) record({ ok: true, detail });
  } catch (error) {
    context.signal.throwIfAborted();
    if (!(error instanceof XtcError)) throw error;
    if (error instanceof LoginError) record({ ok: true, detail: error.reached });
    record({ ok: false, detail: error.message, ...(error.hint && { hint: error.hint }) });
  }
  return results;
}

async function* localSteps(name: string, context: HostContext): AsyncGenerator<string> {
  const host = await openHost(name, context);
  try {
    yield await tryToolchains(host, context.signal);
  } finally {
    await host.close();
  }
}

async function* remoteSteps(settings: SshSettings, signal: AbortSignal): AsyncGenerator<string> {
  const first = await openShell(settings, signal);
  let opened: OpenShell | SshHost = first;
  try {
    const { connection } = first;
    yield `${describeEndpoint(connection.endpoint)}: ${connection.server}`;
    yield `as ${connection.endpoint.user}, with ${connection.method}`;
    const host = await hostBehind(settings, first);
    opened = host;
    yield `/bin/sh works on ${describeMachine(host.site.machine)}`;
    const file = await sendScript(host.site);
    yield `all 256 byte values arrived in ${file}`;
    await runScript(host.site, file);
    yield `a script ran; ${await tryToolchains(host, signal)}`;
  } finally {
    await opened.close();
  }
}

async function sendScript({ shell, scratch }: RemoteSite): Promise<string> {
  const to = await scratch.fresh("test");
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = Buffer.concat([Buffer.from(`#!/bin/sh\nexit 0\n${"#".repeat(512)}\n`), everyByte]);
  await upload(shell, { bytes, to, executable: true });
  return to;
}

async function runScript({ shell }: RemoteSite, file: string): Promise<void> {
  const { status, stderr } = await shell.run(shellQuote(file));
  if (status === 0) return;
  const hint = "Set `workdir` in xtc.yaml to a folder on a file system that lets programs run.";
  throw remoteFailure(`cannot run ${file}`, stderr, hint);
}

/**
 * Runs one probe of each built toolchain. A launcher may serve one ABI only, so one pass will do.
 */
async function tryToolchains(host: Host, signal: AbortSignal): Promise<string> {
  const trials = [];
  for (const toolchain of builtToolchains()) {
    trials.push({ label: toolchainLabel(toolchain), ...(await tryOne(host, toolchain, signal)) });
  }
  const summary = trials.map(({ label, text }) => `${label}: ${text}`).join("; ");
  const failure = trials.find(({ detail }) => detail !== undefined);
  if (failure && !trials.some(({ passed }) => passed)) {
    throw new WorkError("cannot-start", summary, { hint: failure.detail });
  }
  return summary || "no toolchain is built yet, so no program was tried";
}

async function tryOne(
  host: Host,
  toolchain: Toolchain,
  signal: AbortSignal,
): Promise<{ text: string; passed?: boolean; detail?: string }> {
  const obstacle = host.obstacle(toolchain);
  if (obstacle) return { text: `skipped, since ${obstacle}` };
  let probes;
  try {
    probes = findProbes(loadRecipe(toolchain.selection)).slice(0, 1);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { text: `skipped, since ${error.message}` };
  }
  const settings = { host, toolchain, flags: [], jobs: 1, timeoutMs: PROBE_TIMEOUT_MS, signal };
  const [probe] = await runProbes(probes, settings);
  if (!probe) return { text: "it has no probes" };
  if (probe.result === "pass") return { text: `${probe.name} passed`, passed: true };
  const text = `${probe.name}: ${probe.message}`;
  return probe.result === "fail" ? { text, detail: probe.detail } : { text };
}
