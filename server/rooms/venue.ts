import type { Client } from "@colyseus/core";
import type { Action, ActionName } from "../../common/protocol/actions.ts";
import type { ActionRefusal, JoinRefusal, Outcome } from "../../common/protocol/refusals.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Log } from "../log.ts";
import { act, isHost } from "../party/actions.ts";
import { nameSuspect, NO_AUDIENCE, react, type Audience } from "../party/audience.ts";
import { seatOfToken } from "../party/joining.ts";
import { addOwnPack, type Upload } from "../party/own-packs.ts";
import { liveMatch, type World } from "../party/party.ts";
import { viewFor } from "../party/view.ts";
import type { Chance } from "../rules/chance.ts";
import type { Claim, PartyStore } from "../store/store.ts";
import type { Pack } from "../words/pack.ts";
import type { Ticket } from "./admission.ts";
import { BotDriver, botStep } from "./bot-driver.ts";
import { LiveParty } from "./live-party.ts";
import { Roster, type Screen } from "./roster.ts";

export interface Services {
  store: PartyStore;
  packs: Pack[];
  chance: Chance;
  log: Log;
}

interface Stage {
  show(view: PartyView): void;
  close(): void;
}

/** Whatever the audience does within this long goes out as one update. */
const AUDIENCE_BATCH_MS = 400;

function isNamed<Name extends ActionName>(action: Action, name: Name): action is Action<Name> {
  return action.name === name;
}

/** Everyone at one party: passes what its screens, bots and audience do to the party, and shows what comes of it. */
export class Venue {
  readonly roster = new Roster();
  readonly live: LiveParty;
  private readonly services: Services;
  private readonly stage: Stage;
  private readonly bots: BotDriver;
  private audience = NO_AUDIENCE;
  private batch: NodeJS.Timeout | undefined;
  private packs: { own: Pack[]; all: Pack[] } | undefined;

  constructor(claim: Claim, services: Services, stage: Stage) {
    this.services = services;
    this.stage = stage;
    this.live = new LiveParty(claim, { changed: () => this.publish(), lost: () => stage.close() }, services.log);
    this.bots = new BotDriver(services.chance, (seatId) => {
      const moved = this.live.change((party) => botStep(party, seatId, this.world()));
      moved.catch((error: unknown) =>
        services.log.error(`A computer player of party ${claim.party.code} failed.`, error),
      );
    });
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
      const screen = this.roster.get(client);
      this.roster.remove(client);
      if (screen) this.publishFor(screen);
      return this.roster.isEmpty;
    });
  }

  async close(): Promise<void> {
    await this.live.close();
    clearTimeout(this.batch);
    this.bots.follow(null);
  }

  async act(screen: Screen, action: Action): Promise<ActionRefusal | null> {
    const heard = screen.as === "audience" && this.hear(screen, action);
    if (typeof heard === "string") return heard;
    if (heard) {
      this.audience = heard;
      this.publishFor(screen);
      return null;
    }
    const packsAfter = isNamed(action, "removePack")
      ? () => this.live.ownPacks.filter(({ id }) => id !== action.fields.packId)
      : undefined;
    const refusal = await this.live.change((party) => act(party, screen, action, this.world()), packsAfter);
    // After the answer, which would otherwise be lost to someone who asked to leave.
    if (!refusal)
      setImmediate(() => this.roster.dismissOutdated(this.live.party, action.name === "leave" ? screen : undefined));
    return refusal;
  }

  /** The party's own packs are the host's, and are shut during a match, when their words would be a help. */
  whyNoPacks(tokenHash: string): "not-host" | "wrong-phase" | null {
    const { party } = this.live;
    const actor = { hostTv: tokenHash === party.tvTokenHash, seatId: seatOfToken(party, tokenHash)?.id ?? "" };
    if (!isHost(party, actor)) return "not-host";
    return liveMatch(party) ? "wrong-phase" : null;
  }

  addPack(tokenHash: string, upload: Upload): Promise<JoinRefusal | null> {
    let packs: Pack[] = [];
    return this.live.change(
      (party) => {
        const added = this.whyNoPacks(tokenHash) ?? addOwnPack(party, upload, this.live.ownPacks);
        if (typeof added === "string") return added;
        packs = [...this.live.ownPacks, added.pack];
        return added.party;
      },
      () => packs,
    );
  }

  /** The audience's two actions. They change no party, and so wait in no queue. */
  private hear(screen: Screen, action: Action): Outcome<Audience> | null {
    const { party } = this.live;
    if (isNamed(action, "react")) {
      return screen.reactions.allows(performance.now())
        ? react(this.audience, party, action.fields.reaction)
        : "too-fast";
    }
    if (!isNamed(action, "vote")) return null;
    return action.step === party.step
      ? nameSuspect(this.audience, party, screen.tokenHash, action.fields.seatId)
      : "stale";
  }

  private world(): World {
    const { chance, packs } = this.services;
    const { party, ownPacks } = this.live;
    // The same list until it changes, since what is counted and learnt from it is kept.
    if (this.packs?.own !== ownPacks)
      this.packs = { own: ownPacks, all: ownPacks.length > 0 ? [...ownPacks, ...packs] : packs };
    const { online, awaySince } = this.roster.presence(party);
    return { now: Date.now(), chance, packs: this.packs.all, online, awaySince };
  }

  private publishFor({ as }: Pick<Screen, "as">): void {
    if (as !== "audience" || this.roster.isEmpty) this.publish();
    else this.batch ??= setTimeout(() => this.publish(), AUDIENCE_BATCH_MS);
  }

  private publish(): void {
    clearTimeout(this.batch);
    this.batch = undefined;
    const { roster } = this;
    const { party, unsaved } = this.live;
    const hasTv = roster.count(({ as }) => as === "tv") > 0;
    const audience = { ...this.audience, size: roster.count(({ as }) => as === "audience") };
    const everySeat = party.seats.map(({ id }) => id);
    const view = viewFor(party, everySeat, { unsaved, hasTv, audience, ...this.world() });
    this.stage.show(view);
    this.bots.follow(roster.isEmpty ? null : view);
  }
}
