import { isJoinRefusal, type JoinRefusal } from "../protocol/refusals.ts";
import type { Language } from "../protocol/vocabulary.ts";

export interface NewParty {
  code: string;
  tvToken: string;
}

async function call<Answer>(method: string, path: string, body?: string): Promise<Answer | JoinRefusal | "offline"> {
  try {
    const response = await fetch(path, { method, body });
    const answer: Answer & { reason?: string } = await response.json();
    if (response.ok) return answer;
    return answer.reason && isJoinRefusal(answer.reason) ? answer.reason : "offline";
  } catch {
    return "offline";
  }
}

export function createParty(language: Language): Promise<NewParty | JoinRefusal | "offline"> {
  return call<NewParty>("POST", "/api/parties", JSON.stringify({ language }));
}

/** Where phones can join, best first: this page's own address, unless the server knows better. */
export async function joinAddresses(): Promise<string[] | null> {
  const answer = await call<{ addresses: string[] }>("GET", "/api/addresses");
  if (typeof answer === "string") return null;
  return answer.addresses.length > 0 ? answer.addresses : [location.origin];
}
