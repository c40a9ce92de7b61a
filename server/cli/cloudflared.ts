import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export interface TunnelEvents {
  /** The link works, for the first time or again. */
  open(link: string): void;
  /** It has lost Cloudflare, and keeps trying. */
  lost(): void;
  ended(): void;
}

export interface Cloudflared {
  /** The last thing that it complained of, or "". */
  complaint: string;
}

const IS_WINDOWS = process.platform === "win32";

/** In a box in its log. A failure names https://api.trycloudflare.com/tunnel, which is no link. */
const LINK = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w./-])/;
/** The link is printed before there is a connection, and even if there never is one. */
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
/** A quick tunnel has only one connection. */
const RECONNECTING = /Retrying connection/;
/** Cloudflare forgets a tunnel that was away for long, as when a laptop sleeps. cloudflared would retry for ever. */
const FORGOTTEN = /Unauthorized: Tunnel not found/;
const LOG_PREFIX = /^\S+ (DBG|INF|WRN|ERR|FTL) /;

function argumentsFor(port: number): string[] {
  return [
    "tunnel",
    // The rules in a config.yml of the host's own would win over --url, and could share something else.
    "--config=",
    // An update would start a new process, with a new link.
    "--no-autoupdate",
    // Some versions otherwise use only UDP, which hotels often block.
    "--protocol",
    "auto",
    "--url",
    `http://127.0.0.1:${port}`,
  ];
}

/**
 * Ends the child when this process ends, even by a kill or a crash. Left alone, it would share whatever took the port next.
 * Windows does this for Node's children. Elsewhere a shell waits for our end of its pipe to close.
 */
function endWithUs(child: ChildProcess): void {
  if (IS_WINDOWS) return;
  const watcher = spawn("/bin/sh", ["-c", 'read -r _; kill -s KILL -- "-$1"', "sh", String(child.pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // The whole group goes, in case `cloudflared` is a script in front of the real one.
  child.once("exit", () => watcher.stdin.destroy());
  watcher.once("error", () => child.kill("SIGKILL"));
}

/** Starts a quick tunnel to a port of this computer. Fails if the program cannot be started. */
export async function runCloudflared(port: number, events: TunnelEvents): Promise<Cloudflared> {
  const child = spawn("cloudflared", argumentsFor(port), {
    // These too could change what is shared, or silence the link.
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name))),
    // In a group of its own, which Ctrl+C does not reach: it would take 30 s to stop.
    detached: !IS_WINDOWS,
    windowsHide: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (child.pid) endWithUs(child);
  await once(child, "spawn");

  const tunnel = { complaint: "" };
  let [link, isConnected, hasConnected] = ["", false, false];
  const read = (line: string): void => {
    const wasOpen = link !== "" && isConnected;
    link ||= LINK.exec(line)?.[0] ?? "";
    if (CONNECTED.test(line)) [isConnected, hasConnected, tunnel.complaint] = [true, true, ""];
    else if (RECONNECTING.test(line)) isConnected = false;
    else if (line.trim() && !/^\S+ (DBG|INF) /.test(line))
      tunnel.complaint = line.replace(LOG_PREFIX, "").slice(0, 300);
    if (link && isConnected && !wasOpen) events.open(link);
    if (wasOpen && !isConnected) events.lost();
    // A new tunnel can get the same answer, until word of it has spread.
    if (hasConnected && FORGOTTEN.test(line)) child.kill("SIGKILL");
  };
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", read);
  child.once("close", () => events.ended());
  return tunnel;
}
