import { CloseCode, Room, ServerError, type Client, type RoomException } from "@colyseus/core";
import {
  ACTION_NAMES,
  parseAction,
  wantsPulse,
  type ActionName,
  type SyncReply,
} from "../../common/protocol/actions.ts";
import type { ActionRefusal, Reply } from "../../common/protocol/refusals.ts";
import { PartyState } from "../../common/protocol/state.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { refuseJoin, ticketFor, type Ticket } from "./admission.ts";
import { Dispatcher } from "./dispatcher.ts";
import { sendPulsesTo } from "./heartbeat.ts";
import { Mirror } from "./mirror.ts";
import { actorOf } from "./roster.ts";
import { SecretGrants } from "./secret-grants.ts";
import { PartySerializer } from "./serializer.ts";
import type { Services } from "./services.ts";

/** Patches go out after each change. Turning the timer off altogether would start a 60 Hz one instead. */
const NEXT_TO_NEVER_MS = 2 ** 31 - 1;

const MOST_HELD_ANSWERS = 100;

type Handler = (client: Client<{ userData: PartyRoom }>, message: unknown) => unknown;

/** For every room: `onMessage` would give each its own, 25 kB in all. A client chooses the name, so none is inherited. */
const HANDLERS: Record<string, Handler[]> = Object.create(null);
for (const name of ACTION_NAMES) HANDLERS[name] = [(client, message) => client.userData?.answer(client, name, message)];
HANDLERS.sync = [(client, message) => client.userData?.sync(client, message)];
// Without this, Colyseus drops a connection that sends a name it does not know.
HANDLERS["*"] = [() => undefined];

/** The Colyseus side of one party. The room is a cache: any join by its code revives it. */
export abstract class PartyRoom extends Room<{ state: PartyState }> {
  override state = new PartyState();
  override patchRate = NEXT_TO_NEVER_MS;
  protected abstract readonly services: Services;
  dispatcher!: Dispatcher;
  private readonly mirror = new Mirror();
  private readonly grants = new SecretGrants();

  static override onAuth(_bearer: string, options: object): Promise<Ticket> {
    const ticket = ticketFor(options);
    // The matchmaker filters by this, so every way of typing a code must become the same one.
    Object.assign(options, { code: ticket.code });
    return Promise.resolve(ticket);
  }

  /** Colyseus calls this with a serializer of its own. */
  override setSerializer(): void {
    super.setSerializer(new PartySerializer());
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    const claim = await this.services.store.claim(code);
    if (typeof claim === "string") throw refuseJoin(claim);
    this.dispatcher = new Dispatcher(claim, this.services, {
      show: (view) => this.show(view),
      close: () => void this.disconnect(),
    });
    this["onMessageEvents"].events = Object.create(HANDLERS);
    this.containBrokenFrames();
  }

  override async onJoin(client: Client, _options: unknown, ticket: Ticket): Promise<void> {
    client.userData = this;
    const refusal = await this.dispatcher.join(client, ticket);
    if (refusal) throw refuseJoin(refusal);
  }

  override onLeave(client: Client): Promise<void> {
    return this.dispatcher.leave(client);
  }

  override async onDispose(): Promise<void> {
    // A room whose party could not be claimed has nothing to close.
    await (this.dispatcher as Dispatcher | undefined)?.close();
  }

  override onUncaughtException(error: RoomException, method: string): void {
    if (!(error.cause instanceof ServerError)) this.services.log.error(`A room failed in ${method}.`, error.cause);
  }

  private show(view: PartyView): void {
    this.mirror.write(this.state, view);
    this.grants.update(this.state, this.dispatcher.live.party, this.dispatcher.roster);
    this.broadcastPatch();
  }

  async answer(client: Client, name: ActionName, message: unknown): Promise<Reply> {
    const startedAt = performance.now();
    const reason = await this.perform(client, name, message).catch((error: unknown): ActionRefusal => {
      this.services.log.error(`Party ${this.state.code} failed on "${name}".`, error);
      return "server-error";
    });
    this.services.meter?.action(name, reason, performance.now() - startedAt);
    return reason ? { ok: false, reason } : { ok: true };
  }

  private async perform(client: Client, name: ActionName, message: unknown): Promise<ActionRefusal | null> {
    const connection = this.dispatcher.roster.get(client);
    if (!connection) return "not-seated";
    const limit = name === "draw" ? connection.draws : connection.actions;
    if (!limit.allows(performance.now())) return "too-fast";
    const action = parseAction(name, message);
    return action ? this.dispatcher.act(connection, action) : "bad-request";
  }

  sync(client: Client, message: unknown): SyncReply {
    if (wantsPulse(message)) sendPulsesTo(client);
    const connection = this.dispatcher.roster.get(client);
    const { seatIds = [], hostTv = false } = connection ? actorOf(this.dispatcher.live.party, connection) : {};
    return { ok: true, now: Date.now(), seatId: seatIds[0] ?? "", seatIds: [...seatIds], hostTv };
  }

  /** Colyseus reads a frame's header outside any `try`, so a broken one would throw past every handler. */
  private containBrokenFrames(): void {
    const receive: (client: Client, frame: Buffer) => void = this["_onMessage"].bind(this);
    this["_onMessage"] = (client: Client, frame: Buffer): void => {
      try {
        receive(client, frame);
        // Colyseus keeps every answer for a client that has not acknowledged its join.
        if ((Reflect.get(client, "_enqueuedMessages")?.length ?? 0) > MOST_HELD_ANSWERS)
          client.leave(CloseCode.WITH_ERROR);
      } catch {
        client.leave(CloseCode.WITH_ERROR);
      }
    };
  }
}
