import { isJoinRefusal, type JoinRefusal } from "../protocol/refusals.ts";
import { PAGE_SETTINGS } from "../protocol/page-settings.ts";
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

export interface JoinAddresses {
  addresses: string[];
  isInsideWsl: boolean;
}

/** Where phones can join, best first: this page's own address, unless the server knows better. */
export async function joinAddresses(): Promise<JoinAddresses | null> {
  const answer = await call<JoinAddresses>("/api/addresses");
  if (typeof answer === "string") return null;
  return answer.addresses.length > 0 ? answer : { ...answer, addresses: [location.origin] };
}

/** Where the computer that runs the game can answer seat requests, or "" if it cannot. */
export async function computerAddress(): Promise<string> {
  const answer = await call<{ address: string }>("/api/computer");
  return typeof answer === "string" ? "" : answer.address;
}
