import type { Client } from "@colyseus/core";
import { FLEETING_ACTIONS, type Action } from "../../common/protocol/actions.ts";
import type { ActionRefusal, JoinRefusal, Outcome } from "../../common/protocol/refusals.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Deck } from "../packs/deck.ts";
import { act } from "../party/actions.ts";
import { botStep } from "../party/bot-step.ts";
import { isWaitingForSeat } from "../party/devices.ts";
import type { Party } from "../party/party.ts";
import { withdrawRequest } from "../party/requests.ts";
import { viewFor } from "../party/view/party-view.ts";
import { prepareWords } from "../party/words.ts";
import type { World } from "../party/world.ts";
import type { Claim } from "../store/store.ts";
import type { Ticket } from "./admission.ts";
import { BotDriver } from "./bot-driver.ts";
import { LiveAudience } from "./live-audience.ts";
import { LiveParty } from "./live-party.ts";
import { Publisher } from "./publisher.ts";
import { actorOf, mayOutdate, Roster, type Connection } from "./roster.ts";
import type { Services } from "./services.ts";

interface Outlet {
  show(view: PartyView): void;
  close(): void;
}

/** Passes what a room's connections and computer players do to the party or the audience, and has it published. */
export class Dispatcher {
  readonly roster = new Roster();
  readonly live: LiveParty;
  private readonly audience = new LiveAudience();
  private readonly services: Services;
  private readonly deck: Deck;
  private readonly bots: BotDriver;
  private readonly publisher: Publisher;

  constructor(claim: Claim, services: Services, outlet: Outlet) {
    const { log } = services;
    this.services = services;
    this.deck = new Deck(services.catalogue);
    this.live = new LiveParty(
      claim,
      {
        prepare: (party) => prepareWords(party, this.deck),
        changed: () => this.publisher.now(),
        lost: () => outlet.close(),
      },
      log,
    );
    this.bots = new BotDriver(services.chance, (seatId) => {
      const moved = this.live.change((party) => botStep(party, seatId, this.world()));
      moved.catch((error: unknown) => log.error(`A computer player of party ${this.live.party.code} failed.`, error));
    });
    this.publisher = new Publisher(
      () => this.view(),
      (view) => {
        outlet.show(view);
        this.bots.follow(this.roster.isEmpty ? null : view);
      },
    );
  }

  async join(client: Client, ticket: Ticket): Promise<JoinRefusal | null> {
    const refusal = await this.live.admit((party) => this.roster.admit(party, client, ticket));
    if (refusal) return refusal;
    // A rejoin leaves the party as it was, so nothing has shown it yet.
    this.publishFor(ticket);
    this.roster.dismissOutdated(this.live.party);
    return null;
  }

  leave(client: Client): Promise<void> {
    // In turn, because this connection's join or last action may still be waiting.
    return this.live.holdIf(() => {
      const connection = this.roster.get(client);
      this.roster.remove(client);
      if (connection) this.publishFor(connection);
      return this.roster.isEmpty;
    });
  }

  async act(connection: Connection, action: Action): Promise<ActionRefusal | null> {
    if (LiveAudience.handles(this.live.party, connection, action)) {
      const refusal = this.audience.act(this.live.party, connection, action);
      if (!refusal) this.publisher.soon();
      return refusal;
    }
    const step = (party: Party): Outcome<Party> =>
      // At any step: a guest who has changed their mind must never be too late for that reason.
      action.name === "withdrawRequest" && isWaitingForSeat(party, connection.deviceId)
        ? withdrawRequest(party, connection.deviceId)
        : act(party, actorOf(party, connection), action, this.world());
    const before = this.live.party;
    const refusal = await this.live.change(step, FLEETING_ACTIONS.includes(action.name));
    // After the answer, which would otherwise be lost to someone who asked to leave.
    const leaver = action.name === "leave" ? connection : undefined;
    if (!refusal && mayOutdate(before, this.live.party))
      setImmediate(() => this.roster.dismissOutdated(this.live.party, leaver));
    return refusal;
  }

  async close(): Promise<void> {
    await this.live.close();
    this.publisher.stop();
    this.bots.follow(null);
  }

  private publishFor({ as }: Pick<Connection, "as">): void {
    if (as === "audience" && !this.roster.isEmpty) this.publisher.soon();
    else this.publisher.now();
  }

  private world(): World {
    const { online, awaySince } = this.roster.presence(this.live.party);
    return { now: Date.now(), chance: this.services.chance, deck: this.deck, online, awaySince };
  }

  private view(): PartyView {
    const { party, lastSave } = this.live;
    const hasTv = this.roster.count(({ as }) => as === "tv") > 0;
    const audience = { ...this.audience.state, size: this.roster.count(({ as }) => as === "audience") };
    const everySeat = party.seats.map(({ id }) => id);
    return viewFor(party, everySeat, this.world(), {
      unsaved: lastSave !== "saved",
      diskFull: lastSave === "disk-full",
      hasTv,
      audience,
    });
  }
}
