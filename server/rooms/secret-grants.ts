import type { Client } from "@colyseus/core";
import { StateView, type Schema } from "@colyseus/schema";
import type { PartyState } from "../../common/protocol/state.ts";
import type { Party } from "../party/party.ts";
import { actorOf, type Roster } from "./roster.ts";

/** Lets each connection see the secrets of the seats that its device holds, and of no others. */
export class SecretGrants {
  private readonly granted = new WeakMap<Client, { among: Party["seats"]; seats: Schema[] }>();

  /** After the state is written and before it is sent, so that a seat which has moved tells its old device nothing. */
  update(state: PartyState, party: Party, roster: Roster): void {
    for (const [client, connection] of roster.all()) {
      const before = this.granted.get(client);
      if (!connection.isSeated || before?.among === party.seats) continue;
      const seats: Schema[] = actorOf(party, connection).seatIds.flatMap((id) => state.seats.get(id) ?? []);
      const view = (client.view ??= new StateView());
      for (const seat of before?.seats ?? []) if (!seats.includes(seat)) view.remove(seat);
      for (const seat of seats) if (!before?.seats.includes(seat)) view.add(seat);
      this.granted.set(client, { among: party.seats, seats });
    }
  }
}
