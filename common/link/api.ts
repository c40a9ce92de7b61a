import { isJoinRefusal, type JoinRefusal } from "../protocol/refusals.ts";

export interface NewParty {
  code: string;
  tvToken: string;
}

async function call<Answer>(method: string, path: string): Promise<Answer | JoinRefusal | "offline"> {
  try {
    const response = await fetch(path, { method });
    const body: Answer & { reason?: string } = await response.json();
    if (response.ok) return body;
    return body.reason && isJoinRefusal(body.reason) ? body.reason : "offline";
  } catch {
    return "offline";
  }
}

export function createParty(): Promise<NewParty | JoinRefusal | "offline"> {
  return call<NewParty>("POST", "/api/parties");
}

/** Where phones can join, best first: this page's own address, unless the server knows better. */
export async function joinAddresses(): Promise<string[] | null> {
  const answer = await call<{ addresses: string[] }>("GET", "/api/addresses");
  if (typeof answer === "string") return null;
  return answer.addresses.length > 0 ? answer.addresses : [location.origin];
}
