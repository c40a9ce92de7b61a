import { randomInt } from "node:crypto";
import { networkInterfaces } from "node:os";
import type { RequestHandler } from "express";
import isWsl from "is-wsl";
import open from "open";
import { renderUnicodeCompact } from "uqr";
import { isLoopback } from "../../common/protocol/loopback.ts";
import { startApp, type App, type AppOptions } from "../app.ts";
import { httpUrl, isEveryAddress, wslWarning } from "../http/addresses.ts";
import { consoleLog, errorCode, type Log } from "../log.ts";
import { Catalogue } from "../packs/catalogue.ts";
import { FileStore } from "../store/file-store.ts";
import { clusterFor, metricsFor } from "./extras.ts";
import { Failure } from "./failure.ts";
import { DEFAULT_PORT, type Flags } from "./flags.ts";
import { lockFolder } from "./folder-lock.ts";
import { loadPacks } from "./pack-files.ts";
import { packagePath } from "./paths.ts";
import { refuseClashingFlags, Share } from "./share.ts";
import { letGoOfTerminal } from "./terminal.ts";

const SPARE_PORTS = 20;

async function listen(options: AppOptions, sparePorts: number): Promise<App> {
  const { port, host } = options;
  try {
    return await startApp(options);
  } catch (error) {
    const code = errorCode(error);
    if (code === "EADDRINUSE" && sparePorts > 0) return listen({ ...options, port: port + 1 }, sparePorts - 1);
    if (code === "EADDRINUSE")
      throw new Failure(`Port ${port} is taken. Stop what is using it, or give another --port.`);
    if (code === "EACCES") throw new Failure(`You are not allowed to use port ${port}. Give a --port above 1023.`);
    if (/^(EADDRNOTAVAIL|ENOTFOUND|EAI_|EINVAL)/.test(code)) {
      throw new Failure(`--host ${host} is not an address of this computer.`);
    }
    throw error;
  }
}

function adviceFor(address: string): string {
  return isLoopback(new URL(address).hostname)
    ? "Only this computer can reach that address. For phones, join a Wi-Fi network and leave out --host."
    : "Phones join the same Wi-Fi as this computer, and scan the code on the TV.";
}

function adviceForShared({ link }: Share, address: string): string {
  return link
    ? "The game is on the internet, for anyone with the link, until you stop it.\n" +
        "Phones anywhere scan the code on the TV. A new link can take a moment to work."
    : `There is no shared link, for the reason above the code.\n${adviceFor(address)}`;
}

/** The code comes first: it nearly fills a window of 24 lines, and what is above it scrolls away. */
function welcome(tvUrl: string, [best = "", ...others]: string[], share?: Share, metricsUrl?: string): string {
  const lines = ["", renderUnicodeCompact(best, { border: 2 }), "", "Odd Word Out is ready.", ""];
  lines.push(`  TV      ${tvUrl}`, `  Phones  ${best}`, ...others.map((address) => `      or  ${address}`));
  if (metricsUrl) lines.push(`  Metrics ${metricsUrl}`);
  lines.push("", share ? adviceForShared(share, best) : adviceFor(best));
  return [...lines, "Press Ctrl+C to stop. Parties are saved.", ""].join("\n");
}

function tvUrlAt(origin: string, { demo }: Flags): string {
  return `${origin}/tv${demo ? "?demo" : ""}`;
}

async function openBrowser(tvUrl: string, log: Log): Promise<void> {
  await open(tvUrl).catch(() => log.warn(`No browser would open. Go to ${tvUrl} yourself.`));
}

/** A host who starts the game twice gets the page that they wanted. A script gets a failure, as it got no server. */
async function sendToRunning(origin: string, flags: Flags, log: Log): Promise<void> {
  const tvUrl = tvUrlAt(origin, flags);
  if (flags.share) throw new Failure(`Odd Word Out is already running, at ${tvUrl}. Stop it before you share it.`);
  const message = `Odd Word Out is already running, at ${tvUrl}. For a second server, give another --data-dir.`;
  if (!flags.open) throw new Failure(message);
  log.warn(message);
  await openBrowser(tvUrl, log);
}

export async function serve(flags: Flags, pages: RequestHandler): Promise<void> {
  const json = flags.logFormat === "json" ? (await import("../json-log.ts")).jsonLog() : undefined;
  const log = json ?? consoleLog;
  if (flags.share) refuseClashingFlags(flags);
  const share = flags.share ? new Share(log) : undefined;
  const cluster = await clusterFor(flags, log);
  const lock = cluster ? undefined : await lockFolder(flags.dataDir, log);
  if (typeof lock === "string") return sendToRunning(lock, flags, log);
  const store = cluster?.store ?? new FileStore(flags.dataDir, log);
  const metrics = await metricsFor(flags, store, cluster);
  const app = await listen(
    {
      ...flags,
      port: flags.port ?? DEFAULT_PORT,
      pages,
      share,
      isInsideWsl: (joinUrl) => wslWarning(joinUrl, networkInterfaces(), isWsl) !== undefined,
      // Our own image says so. Any other container may well hold the browser too.
      isInContainer: process.env.ODD_WORD_OUT_IMAGE === "1",
      quotas: flags,
      store,
      cluster,
      meter: metrics?.meter,
      catalogue: new Catalogue(await loadPacks(packagePath("packs"), flags.packs, (message) => log.warn(message))),
      chance: (bound) => randomInt(bound),
      log,
    },
    flags.port === undefined ? SPARE_PORTS : 0,
  );
  // The last resort: a fault that nothing else caught must not end everyone's evening.
  process.on("uncaughtException", (error) => log.error("Something failed, and the server plays on.", error));
  // Under npm, Ctrl+C arrives twice: from the terminal, and passed on.
  let stopping: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    lock?.announce(null);
    await app.stop();
    letGoOfTerminal();
    process.exit(0);
  };
  // SIGHUP is the window being closed.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => (stopping ??= stop()));

  const origin = httpUrl(isEveryAddress(flags.host) ? "localhost" : flags.host, app.port);
  lock?.announce(origin);
  // Before the TV opens, so that nobody scans a code that is about to change.
  await share?.open(app.tunnelPort);
  const [tvUrl, phones] = [tvUrlAt(origin, flags), app.joinAddresses()];
  if (json) json.ready({ tv: tvUrl, phones, metrics: metrics?.url });
  else console.log(welcome(tvUrl, phones, share, metrics?.url));
  const warning = wslWarning(phones[0] ?? origin, networkInterfaces(), isWsl);
  if (warning) log.warn(warning);
  if (flags.open) await openBrowser(tvUrl, log);
}
