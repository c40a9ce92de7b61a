import { randomUUID } from "node:crypto";
import type { Action, ActionName } from "../../common/protocol/actions.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { nameSuspect, NO_AUDIENCE, react, type Audience } from "../party/audience.ts";
import { seatIn, type Party } from "../party/party.ts";
import { actorOf, type Connection } from "./roster.ts";

function isNamed<Name extends ActionName>(action: Action, name: Name): action is Action<Name> {
  return action.name === name;
}

function senderOf(party: Party, connection: Connection, action: Action): string | undefined {
  return actorOf(party, connection).seatIds.find((id) => id === (action.for ?? id));
}

/** Onlookers' suspects and everyone's reactions. These change no party, and so wait in no queue. */
export class LiveAudience {
  state: Audience = { ...NO_AUDIENCE, id: randomUUID().slice(0, 8) };

  static handles(party: Party, connection: Connection, action: Action): boolean {
    if (action.name === "react" && connection.isSeated && party.match) return true;
    if (action.name !== "react" && action.name !== "vote") return false;
    return (
      connection.as === "audience" || seatIn(party, senderOf(party, connection, action) ?? "")?.bench !== undefined
    );
  }

  act(party: Party, connection: Connection, action: Action): ActionRefusal | null {
    const next = this.after(party, connection, action);
    if (typeof next === "string") return next;
    this.state = next;
    return null;
  }

  private after(party: Party, connection: Connection, action: Action): Outcome<Audience> {
    if (isNamed(action, "react")) {
      const seatId = senderOf(party, connection, action);
      if (connection.isSeated && !seatId) return "not-seated";
      const isAllowed = connection.reactions.allows(performance.now());
      return isAllowed ? react(this.state, party, action.fields.reaction, seatId) : "too-fast";
    }
    if (!isNamed(action, "vote")) return "not-seated";
    return action.step === party.step
      ? nameSuspect(this.state, party, senderOf(party, connection, action) ?? connection.deviceId, action.fields.seatId)
      : "stale";
  }
}
