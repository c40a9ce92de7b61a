import { createHash } from "node:crypto";
import { once } from "node:events";
import { constants, mkdirSync, openSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, type Log } from "../log.ts";
import { Failure } from "./failure.ts";

// Two servers on one data folder would undo each other's saves. The lock is a thing that the system gives to one process
// and takes back when it ends, however it ends, so there is never a stale one to judge.

/** Of macOS and the BSDs: opening the file also locks it. Node passes the flag on, but has no name for it. */
const O_EXLOCK = 0x20;
/** Some versions of Node pad an abstract socket's name to this length and some do not. At full length they agree. */
const SOCKET_NAME_LENGTH = 108;
const RETRY_MS = 100;
/** For a server that has the lock and is still starting, or already stopping. */
const PATIENCE_MS = 20_000;

export interface FolderLock {
  /** Tells a later start where this server is, or with null that it is stopping. */
  announce(url: string | null): void;
}

/** A pipe on Windows and an abstract socket on Linux. Neither is a file, or can be reached over a network. */
function socketNameFor(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  const id = createHash("sha256")
    .update(`${dev} ${ino} ${realpathSync.native(folder)}`)
    .digest("hex");
  return process.platform === "win32"
    ? `\\\\.\\pipe\\odd-word-out-${id}`
    : `\0odd-word-out-${id}`.padEnd(SOCKET_NAME_LENGTH, "-");
}

async function tryLock(folder: string): Promise<boolean> {
  try {
    if (["linux", "android", "win32"].includes(process.platform)) {
      const holder = createServer((socket) => socket.destroy()).unref();
      await once(holder.listen(socketNameFor(folder)), "listening");
    } else {
      const { O_CREAT, O_RDWR, O_NONBLOCK } = constants;
      openSync(join(folder, "server.lock"), O_CREAT | O_RDWR | O_NONBLOCK | O_EXLOCK, 0o600);
    }
    return true;
  } catch (error) {
    if (["EADDRINUSE", "EAGAIN"].includes(errorCode(error))) return false;
    throw error;
  }
}

function addressIn(file: string): string | undefined {
  try {
    return /^(http:\/\/\S+)\n$/.exec(readFileSync(file, "utf8"))?.[1];
  } catch {
    return undefined;
  }
}

/** Takes the data folder until this process ends, or gives the address of the server that has it. */
export async function lockFolder(folder: string, log: Log): Promise<FolderLock | string> {
  const addressFile = join(folder, "server.address");
  const announce = (url: string | null): void => {
    try {
      if (url) writeFileSync(addressFile, `${url}\n`, { mode: 0o600 });
      else rmSync(addressFile, { force: true });
    } catch {
      // The disk is full. A second start is still refused, only without the address.
    }
  };

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (let waited = 0; waited < PATIENCE_MS; waited += RETRY_MS) {
      if (await tryLock(folder)) {
        announce(null);
        return { announce };
      }
      // Not at once: a server that has only just taken the lock has yet to clear a killed one's address.
      const address = waited > 0 && addressIn(addressFile);
      if (address) return address;
      await sleep(RETRY_MS);
    }
  } catch (error) {
    // A disk that refuses must not stop the evening.
    log.warn(`${folder} cannot be locked (${errorCode(error)}). Do not start a second server on it.`);
    return { announce: () => undefined };
  }
  throw new Failure(`Odd Word Out is already running on ${folder}. Stop that one, or give another --data-dir.`);
}
