import { isJoinRefusal, type JoinRefusal } from "../protocol/refusals.ts";
import { PAGE_SETTINGS } from "../protocol/page-settings.ts";
import type { ShareState } from "../protocol/share.ts";
import type { Language } from "../protocol/vocabulary.ts";

export interface NewParty {
  code: string;
  tvToken: string;
}

const PATIENCE_MS = 10_000;

/** A browser keeps only six requests to an address open, so none may wait for ever. */
export function patience(ms = PATIENCE_MS): AbortSignal {
  const stopper = new AbortController();
  setTimeout(() => stopper.abort(), ms);
  return stopper.signal;
}

export async function call<Answer>(path: string, init: RequestInit = {}): Promise<Answer | JoinRefusal | "offline"> {
  try {
    const response = await fetch(path, { ...init, signal: init.signal ?? patience() });
    const answer: Answer & { reason?: string } = await response.json();
    if (response.ok) return answer;
    return answer.reason && isJoinRefusal(answer.reason) ? answer.reason : "offline";
  } catch {
    return "offline";
  }
}

export function createParty(language: Language): Promise<NewParty | JoinRefusal | "offline"> {
  return call<NewParty>("/api/parties", { method: "POST", body: JSON.stringify({ language, ...PAGE_SETTINGS }) });
}

/** The laptop may change networks, and a shared link may come and go. */
export const ADDRESS_CHECK_MS = 10_000;

export interface JoinAddresses {
  addresses: string[];
  isInsideWsl: boolean;
  /** With --share. The link is "" while it does not work, and never leads to a party with a shorter code. */
  share?: { link: string; state: ShareState; codeLength: number } | undefined;
}

export function isLeftUnshared(code: string, share: JoinAddresses["share"]): boolean {
  return share !== undefined && share.link !== "" && code !== "" && code.length < share.codeLength;
}

/** Where phones can join a party, best first: this page's own address, unless the server knows better. */
export async function joinAddresses(code: string): Promise<JoinAddresses | null> {
  const answer = await call<JoinAddresses>("/api/addresses");
  if (typeof answer === "string") return null;
  const { share } = answer;
  const addresses = answer.addresses.filter((address) => address !== share?.link || !isLeftUnshared(code, share));
  return { ...answer, addresses: addresses.length > 0 ? addresses : [location.origin] };
}

/** Where the computer that runs the game can answer seat requests, or "" if it cannot. */
export async function computerAddress(): Promise<string> {
  const answer = await call<{ address: string }>("/api/computer");
  return typeof answer === "string" ? "" : answer.address;
}
