import type { Client } from "@colyseus/core";
import { LIMITS } from "../../common/protocol/limits.ts";
import { CLOSE_CODES, type JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Actor } from "../party/actions.ts";
import { isWaitingForSeat, seatOfToken, takeSeat } from "../party/joining.ts";
import { seated, type Party } from "../party/party.ts";
import type { Ticket } from "./admission.ts";
import { Pace } from "./pace.ts";

export interface Screen extends Actor {
  as: Ticket["as"];
  tokenHash: string;
  actions: Pace;
  reactions: Pace;
}

/** Any close that the link does not know makes it join again, which is how an approved guest gets their seat. */
const JOIN_AGAIN = 4000;

/** Who is connected to a room, and as what. */
export class Roster {
  private readonly screens = new Map<Client, Screen>();
  private readonly lastSeen = new Map<string, number>();
  private readonly openedAt = Date.now();
  /** Onlookers who have been in, and so can come back once the party is locked. */
  private readonly onlookers = new Set<string>();

  get isEmpty(): boolean {
    return this.screens.size === 0;
  }

  get(client: Client): Screen | undefined {
    return this.screens.get(client);
  }

  count(test: (screen: Screen) => boolean): number {
    let count = 0;
    for (const screen of this.screens.values()) if (test(screen)) count += 1;
    return count;
  }

  presence(party: Party): { online: Set<string>; awaySince: Map<string, number> } {
    const online = new Set<string>();
    for (const { seatId } of this.screens.values()) online.add(seatId);
    const away = seated(party).filter(({ id }) => !online.has(id));
    return { online, awaySince: new Map(away.map(({ id }) => [id, this.lastSeen.get(id) ?? this.openedAt])) };
  }

  admit(party: Party, client: Client, ticket: Ticket): Party | JoinRefusal {
    const { as } = ticket;
    const tokenHash = ticket.tokenHash || client.sessionId;
    const hostTv = as === "tv" && tokenHash === party.tvTokenHash;
    const taken = as === "player" ? takeSeat(party, ticket, this.presence(party).online) : { party, seatId: "" };
    if (typeof taken === "string") return taken;
    const { seatId } = taken;
    const refusal = as === "audience" ? this.whyNoOnlooker(party, tokenHash) : !seatId && !hostTv && this.whyNoScreen();
    if (refusal) return refusal;

    if (as === "audience" && !party.guards.locked) this.rememberOnlooker(tokenHash);
    const paces = { actions: new Pace(LIMITS.actionsPerSecond), reactions: new Pace(LIMITS.reactionsPerSecond) };
    this.screens.set(client, { as, seatId, hostTv, tokenHash, ...paces });
    const sameToken = [...this.screens].filter(([, screen]) => screen.tokenHash === tokenHash);
    for (const [oldest] of sameToken.slice(0, -LIMITS.connectionsPerSeat)) oldest.leave(CLOSE_CODES.replaced);
    return taken.party;
  }

  remove(client: Client): void {
    this.lastSeen.set(this.screens.get(client)?.seatId ?? "", Date.now());
    this.screens.delete(client);
  }

  /** Closes each player's connection that no longer matches the party, with the reason. `leaver` asked to go. */
  dismissOutdated(party: Party, leaver?: Screen): void {
    for (const [client, { as, seatId, tokenHash }] of this.screens) {
      const heldId = seatOfToken(party, tokenHash)?.id ?? "";
      if (as !== "player" || (seatId ? heldId === seatId : isWaitingForSeat(party, tokenHash))) continue;
      if (!seatId) client.leave(heldId ? JOIN_AGAIN : CLOSE_CODES.declined);
      else if (tokenHash === leaver?.tokenHash) client.leave(CLOSE_CODES.left);
      else client.leave(party.removedTokenHashes.includes(tokenHash) ? CLOSE_CODES.removed : CLOSE_CODES.unseated);
    }
  }

  private whyNoOnlooker(party: Party, tokenHash: string): JoinRefusal | null {
    if (party.removedTokenHashes.includes(tokenHash)) return "removed";
    if (party.guards.locked && !this.onlookers.has(tokenHash)) return "party-locked";
    // Not their own old connection, which may not have closed yet.
    const others = this.count((screen) => screen.as === "audience" && screen.tokenHash !== tokenHash);
    return others >= LIMITS.audience ? "audience-full" : null;
  }

  private whyNoScreen(): JoinRefusal | null {
    return this.count(({ as, seatId }) => as !== "audience" && !seatId) >= LIMITS.screensPerParty
      ? "too-many-screens"
      : null;
  }

  private rememberOnlooker(tokenHash: string): void {
    this.onlookers.add(tokenHash);
    const [oldest = ""] = this.onlookers;
    if (this.onlookers.size > 10 * LIMITS.audience) this.onlookers.delete(oldest);
  }
}
