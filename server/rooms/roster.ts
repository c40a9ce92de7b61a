import type { Client } from "@colyseus/core";
import { LIMITS } from "../../common/protocol/limits.ts";
import { CLOSE_CODES, type JoinRefusal } from "../../common/protocol/refusals.ts";
import { isWaitingForSeat, seatIdsOf, withOtherTv, type Actor } from "../party/devices.ts";
import { seenByTv } from "../party/hosting.ts";
import { takeSeat } from "../party/joining.ts";
import { present, type Party } from "../party/party.ts";
import type { Ticket } from "./admission.ts";
import { RateLimit } from "./rate-limit.ts";

export interface Connection {
  as: Ticket["as"];
  deviceId: string;
  /** It joined as a player whose device had a seat, and so speaks for whichever seats that device holds. */
  isSeated: boolean;
  hostTv: boolean;
  actions: RateLimit;
  draws: RateLimit;
  reactions: RateLimit;
}

interface Presence {
  online: ReadonlySet<string>;
  awaySince: ReadonlyMap<string, number>;
}

export function actorOf(party: Party, { isSeated, deviceId, hostTv }: Connection): Actor {
  return { seatIds: isSeated ? seatIdsOf(party, deviceId) : [], hostTv };
}

/** Whether a change touched anything that `dismissOutdated` goes by. */
export function mayOutdate(before: Party, { seats, requests, bannedDeviceIds }: Party): boolean {
  return seats !== before.seats || requests !== before.requests || bannedDeviceIds !== before.bannedDeviceIds;
}

/** Any close that the link does not know makes it join again, which is how an approved guest gets their seat. */
const JOIN_AGAIN = 4000;

/** Who is connected to a room, and as what. */
export class Roster {
  private readonly connections = new Map<Client, Connection>();
  /** By device. */
  private readonly lastSeen = new Map<string, number>();
  private readonly openedAt = Date.now();
  /** Onlookers who have been in, and so can come back once the party is locked. */
  private readonly onlookers = new Set<string>();
  /** Until a connection comes or goes. */
  private known: { seats: Party["seats"]; presence: Presence } | undefined;

  get isEmpty(): boolean {
    return this.connections.size === 0;
  }

  get(client: Client): Connection | undefined {
    return this.connections.get(client);
  }

  all(): Iterable<[Client, Connection]> {
    return this.connections;
  }

  count(test: (connection: Connection) => boolean): number {
    let count = 0;
    for (const connection of this.connections.values()) if (test(connection)) count += 1;
    return count;
  }

  presence(party: Party): Presence {
    if (this.known?.seats !== party.seats) this.known = { seats: party.seats, presence: this.findPresence(party) };
    return this.known.presence;
  }

  admit(party: Party, client: Client, ticket: Ticket): Party | JoinRefusal {
    const { as } = ticket;
    const deviceId = ticket.deviceId || client.sessionId;
    const hostTv = as === "tv" && deviceId === party.tvDeviceId;
    const joined = as === "player" ? takeSeat(party, ticket, this.presence(party).online) : party;
    if (typeof joined === "string") return joined;
    const isSeated = as === "player" && seatIdsOf(joined, deviceId).length > 0;
    const isWatcher = as !== "player" && !hostTv;
    const refusal = isWatcher && this.whyNoWatcher(party, as, deviceId);
    if (refusal) return refusal;

    if (as === "audience" && !party.guards.locked) this.rememberOnlooker(deviceId);
    const limits = {
      actions: new RateLimit(LIMITS.actionsPerSecond),
      draws: new RateLimit(LIMITS.drawsPerSecond),
      reactions: new RateLimit(LIMITS.reactionsPerSecond),
    };
    this.connections.set(client, { as, deviceId, isSeated, hostTv, ...limits });
    this.known = undefined;
    const sameDevice = [...this.connections].filter(([, connection]) => connection.deviceId === deviceId);
    for (const [oldest] of sameDevice.slice(0, -LIMITS.connectionsPerSeat)) oldest.leave(CLOSE_CODES.replaced);
    const admitted = isWatcher && as === "tv" && ticket.deviceId ? withOtherTv(joined, deviceId) : joined;
    return this.count((connection) => connection.hostTv) > 0 ? seenByTv(admitted) : admitted;
  }

  remove(client: Client): void {
    const connection = this.connections.get(client);
    if (connection?.isSeated) this.lastSeen.set(connection.deviceId, Date.now());
    this.connections.delete(client);
    this.known = undefined;
  }

  /** Closes each connection that no longer matches the party, with the reason. `leaver` asked to go. */
  dismissOutdated(party: Party, leaver?: Connection): void {
    for (const [client, { as, isSeated, deviceId, hostTv }] of this.connections) {
      if (as !== "player") {
        if (!hostTv && party.bannedDeviceIds.includes(deviceId)) client.leave(CLOSE_CODES.removed);
        continue;
      }
      const holdsSeat = seatIdsOf(party, deviceId).length > 0;
      if (isSeated ? holdsSeat : isWaitingForSeat(party, deviceId)) continue;
      if (!isSeated) client.leave(holdsSeat ? JOIN_AGAIN : CLOSE_CODES.declined);
      else if (deviceId === leaver?.deviceId) client.leave(CLOSE_CODES.left);
      else client.leave(party.bannedDeviceIds.includes(deviceId) ? CLOSE_CODES.removed : CLOSE_CODES.unseated);
    }
  }

  private findPresence(party: Party): Presence {
    const devices = new Set<string | null>();
    for (const { isSeated, deviceId } of this.connections.values()) if (isSeated) devices.add(deviceId);
    const [online, awaySince] = [new Set<string>(), new Map<string, number>()];
    for (const { id, deviceId } of present(party)) {
      if (devices.has(deviceId)) online.add(id);
      else awaySince.set(id, this.lastSeen.get(deviceId ?? "") ?? this.openedAt);
    }
    return { online, awaySince };
  }

  private whyNoWatcher(party: Party, as: Connection["as"], deviceId: string): JoinRefusal | null {
    if (party.bannedDeviceIds.includes(deviceId)) return "removed";
    const hasBeenIn = this.onlookers.has(deviceId) || party.otherTvDeviceIds?.includes(deviceId);
    if (party.guards.locked && !hasBeenIn) return "party-locked";
    // Not their own old connection, which may not have closed yet.
    const others = this.count((connection) => connection.as === as && connection.deviceId !== deviceId);
    if (as === "audience") return others >= LIMITS.audience ? "audience-full" : null;
    return others >= LIMITS.screensPerParty ? "too-many-screens" : null;
  }

  private rememberOnlooker(deviceId: string): void {
    this.onlookers.add(deviceId);
    const [oldest = ""] = this.onlookers;
    if (this.onlookers.size > 10 * LIMITS.audience) this.onlookers.delete(oldest);
  }
}
