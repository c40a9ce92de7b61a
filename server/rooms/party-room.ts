import { Room, ServerError, type Client, type RoomException } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { ACTION_NAMES, parseAction, type ActionName, type SyncReply } from "../../common/protocol/actions.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { CLOSE_CODES, type JoinRefusal, type Reply } from "../../common/protocol/refusals.ts";
import { PartyState } from "../../common/protocol/state.ts";
import type { Log } from "../log.ts";
import { act, type Actor } from "../party/actions.ts";
import { seatIn, type Party, type World } from "../party/party.ts";
import { takeSeat } from "../party/seats.ts";
import { viewFor } from "../party/view.ts";
import type { Chance } from "../rules/chance.ts";
import type { PartyStore } from "../store/store.ts";
import type { Pack } from "../words/pack.ts";
import { refuseJoin, ticketFor, type Ticket } from "./admission.ts";
import { LiveParty } from "./live-party.ts";
import { mirror } from "./mirror.ts";
import { Pace } from "./pace.ts";

export interface Services {
  store: PartyStore;
  packs: Pack[];
  chance: Chance;
  log: Log;
}

interface Screen extends Actor {
  isTv: boolean;
  tokenHash: string;
  pace: Pace;
}

/** Patches go out after each change. Turning the timer off altogether would start a 60 Hz one instead. */
const NEXT_TO_NEVER_MS = 2 ** 31 - 1;

/** Connects the screens of one party to it. The room is a cache: any join by its code revives it. */
export abstract class PartyRoom extends Room<{ state: PartyState }> {
  override state = new PartyState();
  override patchRate = NEXT_TO_NEVER_MS;
  protected abstract readonly services: Services;
  private live!: LiveParty;
  private readonly screens = new Map<Client, Screen>();

  static override onAuth(_bearer: string, options: object): Promise<Ticket> {
    const ticket = ticketFor(options);
    // The matchmaker filters by this, so every way of typing a code must become the same one.
    Object.assign(options, { code: ticket.code });
    return Promise.resolve(ticket);
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    const { store, log } = this.services;
    const claim = await store.claim(code);
    if (typeof claim === "string") throw refuseJoin(claim);
    this.live = new LiveParty(claim, { changed: () => this.publish(), lost: () => void this.disconnect() }, log);
    for (const name of ACTION_NAMES)
      this.onMessage(name, (client, message: unknown) => this.answer(client, name, message));
    this.onMessage("sync", (client) => this.sync(client));
    // Without this, Colyseus drops a connection that sends a name it does not know.
    this.onMessage("*", () => undefined);
  }

  override async onJoin(client: Client, _options: unknown, ticket: Ticket): Promise<void> {
    const refusal = await this.live.admit((party) => this.admit(party, client, ticket));
    if (refusal) throw refuseJoin(refusal);
    // A rejoin leaves the party as it was, so nothing has shown it yet.
    this.publish();

    const seatId = this.screens.get(client)?.seatId ?? "";
    const seat = this.state.seats.get(seatId);
    if (!seat) return;
    client.view = new StateView();
    client.view.add(seat);
    const sameSeat = this.clients.filter((other) => this.screens.get(other)?.seatId === seatId);
    for (const oldest of sameSeat.slice(0, -LIMITS.connectionsPerSeat)) oldest.leave(CLOSE_CODES.replaced);
  }

  override async onLeave(client: Client): Promise<void> {
    // In turn, because this connection's join or last action may still be waiting.
    await this.live.holdIf(() => {
      if (this.screens.delete(client)) this.publish();
      return this.screens.size === 0;
    });
  }

  override async onDispose(): Promise<void> {
    // A room whose party could not be claimed has nothing to close.
    await (this.live as LiveParty | undefined)?.close();
  }

  override onUncaughtException(error: RoomException, method: string): void {
    if (!(error.cause instanceof ServerError)) this.services.log.error(`A room failed in ${method}.`, error.cause);
  }

  private admit(party: Party, client: Client, ticket: Ticket): Party | JoinRefusal {
    const { tokenHash } = ticket;
    const isTv = ticket.as === "tv";
    const hostTv = isTv && tokenHash === party.tvTokenHash;
    const taken = ticket.as === "player" ? takeSeat(party, ticket) : { party, seatId: "" };
    if (typeof taken === "string") return taken;
    const onlookers = [...this.screens.values()].filter((screen) => !screen.seatId).length;
    // The host's own TV has room set aside, so that onlookers cannot keep it out.
    const room = LIMITS.screensPerParty + (hostTv ? LIMITS.connectionsPerSeat : 0);
    if (!taken.seatId && onlookers >= room) return "too-many-screens";
    this.screens.set(client, { seatId: taken.seatId, isTv, hostTv, tokenHash, pace: new Pace() });
    return taken.party;
  }

  private async answer(client: Client, name: ActionName, message: unknown): Promise<Reply> {
    const screen = this.screens.get(client);
    if (!screen) return { ok: false, reason: "not-seated" };
    if (!screen.pace.allows(performance.now())) return { ok: false, reason: "too-fast" };
    const action = parseAction(name, message);
    if (!action) return { ok: false, reason: "bad-request" };
    try {
      const reason = await this.live.change((party) => act(party, screen, action, this.world()));
      return reason ? { ok: false, reason } : { ok: true };
    } catch (error) {
      this.services.log.error(`Party ${this.live.party.code} failed on "${name}".`, error);
      return { ok: false, reason: "server-error" };
    } finally {
      // After the answer, which would otherwise be lost to someone who asked to leave.
      setImmediate(() => this.dismissUnseated());
    }
  }

  private sync(client: Client): SyncReply {
    const { seatId = "", hostTv = false } = this.screens.get(client) ?? {};
    return { ok: true, now: Date.now(), seatId, hostTv };
  }

  private dismissUnseated(): void {
    const { party } = this.live;
    for (const [client, { seatId, tokenHash }] of this.screens) {
      if (!seatId || seatIn(party, seatId)) continue;
      client.leave(party.removedTokenHashes.includes(tokenHash) ? CLOSE_CODES.removed : CLOSE_CODES.left);
    }
  }

  private world(): World {
    const { packs, chance } = this.services;
    return { now: Date.now(), chance, packs, online: new Set([...this.screens.values()].map(({ seatId }) => seatId)) };
  }

  private publish(): void {
    const { party, unsaved } = this.live;
    const everySeat = party.seats.map((seat) => seat.id);
    const hasTv = [...this.screens.values()].some((screen) => screen.isTv);
    mirror(this.state, viewFor(party, everySeat, { ...this.world(), unsaved, hasTv }));
    this.broadcastPatch();
  }
}
