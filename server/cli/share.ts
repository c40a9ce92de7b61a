import type { ShareState } from "../../common/protocol/share.ts";
import { SHARED_CODE_LENGTH } from "../http/tunnel-port.ts";
import { errorCode, type Log } from "../log.ts";
import { runCloudflared, type Cloudflared } from "./cloudflared.ts";
import { Failure } from "./failure.ts";
import type { Flags } from "./flags.ts";

/** A link takes some seconds, and cloudflared gives up asking for one after 15. */
const PATIENCE_MS = 20_000;
const GOES_ON = "The game goes on for phones on this network.";

const RELEASES = "https://github.com/cloudflare/cloudflared/releases";
/** The installers by name: the bare programs on the same page would never be found on the PATH. */
const TO_INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  win32: `Install it with "winget install --id Cloudflare.cloudflared", or with the .msi file from ${RELEASES}`,
  darwin: `Install it with "brew install cloudflared", or with the .pkg file from ${RELEASES}`,
};

const WHAT_IS_SHARED = [
  "Opening a link through Cloudflare. Until you stop, this game is on the internet, and nothing else of this computer is.",
  "Anyone with the link can start a party, or join one whose code they know. Names, words and clues pass through Cloudflare.",
  `Only a party with a code of ${SHARED_CODE_LENGTH} letters or more can be joined that way, so the TV leaves an older one for a new one.`,
].join("\n");

export function refuseClashingFlags({ publicUrl, redis }: Flags): void {
  if (publicUrl) throw new Failure("--share makes an address of its own. Leave out --public-url, or --share.");
  if (redis) throw new Failure("--share is for one computer. Leave out --redis, or --share.");
}

function whyNotStarted(error: unknown): Failure {
  if (errorCode(error) !== "ENOENT")
    return new Failure(`Sharing needs cloudflared, which is installed but cannot be run (${errorCode(error)}).`);
  const advice = TO_INSTALL[process.platform] ?? `Install it with the .deb or .rpm file from ${RELEASES}`;
  return new Failure(`Sharing needs Cloudflare's free program cloudflared. ${advice} and start the game again.`);
}

/** The link of --share, and what the host is told about it. */
export class Share {
  /** "" while there is none that works. */
  link = "";
  state: ShareState = "coming";
  private tunnel: Cloudflared | undefined;
  private readonly log: Log;

  constructor(log: Log) {
    this.log = log;
  }

  /** Waits until the link works, or it is time to play without. One that comes later is still taken. */
  async open(port: number, patienceMs = PATIENCE_MS): Promise<void> {
    let stopWaiting: (() => void) | undefined;
    const waited = new Promise<void>((resolve) => (stopWaiting = resolve));
    let timer: NodeJS.Timeout | undefined;
    const settle = (): void => {
      clearTimeout(timer);
      stopWaiting?.();
      stopWaiting = undefined;
    };
    this.tunnel = await runCloudflared(port, {
      open: (link) => {
        if (!stopWaiting) this.log.warn(`The shared link works now: ${link}`);
        [this.link, this.state] = [link, "open"];
        settle();
      },
      lost: () => this.lose("lost", "The shared link has lost its connection, and is trying again."),
      ended: () => {
        const what =
          this.state === "coming"
            ? "The game could not be shared. Check the internet connection, or give Cloudflare a few minutes."
            : "The shared link has stopped working.";
        this.lose("ended", `${what} For a new link, stop the game and start it again.`);
        settle();
      },
    }).catch((error: unknown) => Promise.reject(whyNotStarted(error)));
    this.log.warn(WHAT_IS_SHARED);
    timer = setTimeout(() => {
      this.lose(
        "coming",
        "There is no shared link yet. Check the internet connection. The TV will show the link if it comes.",
      );
      settle();
    }, patienceMs);
    await waited;
  }

  private lose(state: ShareState, news: string): void {
    [this.link, this.state] = ["", state];
    const complaint = this.tunnel?.complaint;
    this.log.warn(`${news} ${GOES_ON}${complaint ? `\ncloudflared said: ${complaint}` : ""}`);
  }
}
