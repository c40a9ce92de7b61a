import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { refuseJoin } from "../rooms/admission.ts";
import { localGateway, type RoomGateway, type SentUpload } from "../rooms/gateway.ts";
import { KEYS } from "../store/redis-keys.ts";
import type { RedisStore } from "../store/redis-store.ts";
import type { Separator } from "../packs/write-pack.ts";
import type { PartyDriver } from "./driver.ts";
import type { Lease } from "./lease.ts";

/** Long enough for a stalled holder's lease to run out, and shorter than a page waits for its join. */
const JOIN_PATIENCE_MS = 7000;
const JOIN_ANSWER_MS = 1500;
const JOIN_AGAIN_MS = 200;
const PACK_ANSWER_MS = 10_000;

const ignore = (): undefined => undefined;

function isPassing(error: unknown): boolean {
  return error instanceof Error && /^(server-error|ipc_timeout)$|shutting down$/.test(error.message);
}

function answer(method: string, args: unknown[]): unknown {
  // A stopping process must not claim again what it has just saved and let go.
  if (matchMaker.state !== matchMaker.MatchMakerState.READY) return Promise.reject(refuseJoin("server-error"));
  return Reflect.apply(Reflect.get(localGateway, method), localGateway, args);
}

/** Brings each request to the one process that holds the party, over Colyseus's presence. */
export class ClusterGateway implements RoomGateway {
  private readonly store: RedisStore;
  private readonly lease: Lease;
  private readonly driver: PartyDriver;
  private lastUnlisted = "";

  constructor(store: RedisStore, lease: Lease, driver: PartyDriver) {
    this.store = store;
    this.lease = lease;
    this.driver = driver;
  }

  open(): Promise<void> {
    return subscribeIPC(matchMaker.presence, KEYS.lease(matchMaker.processId), answer);
  }

  async join(code: string, options: unknown): Promise<matchMaker.ISeatReservation> {
    const giveUpAt = performance.now() + JOIN_PATIENCE_MS;
    for (;;) {
      const holder = await this.holderOf(code, "no-such-party");
      try {
        if (holder) return await this.ask(holder, "join", [code, options], JOIN_ANSWER_MS);
      } catch (error) {
        if (!isPassing(error)) throw error;
      }
      if (performance.now() > giveUpAt) throw refuseJoin("server-error");
      await sleep(JOIN_AGAIN_MS);
    }
  }

  packLanguage(code: string, deviceId: string): Promise<Language> {
    return this.askOnce(code, "packLanguage", [code, deviceId]);
  }

  addPack(code: string, deviceId: string, upload: SentUpload): Promise<null> {
    return this.askOnce(code, "addPack", [code, deviceId, upload]);
  }

  packAsCsv(code: string, deviceId: string, packId: string, separator: Separator): Promise<string> {
    return this.askOnce(code, "packAsCsv", [code, deviceId, packId, separator]);
  }

  private async askOnce<Reply>(code: string, method: keyof RoomGateway, args: unknown[]): Promise<Reply> {
    const holder = await this.holderOf(code, "not-host");
    if (!holder) throw refuseJoin("server-error");
    return this.ask(holder, method, args, PACK_ANSWER_MS);
  }

  private async ask<Reply>(
    holder: string,
    method: keyof RoomGateway,
    args: unknown[],
    patience: number,
  ): Promise<Reply> {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Each caller names the method that it stands for.
    if (holder === matchMaker.processId) return answer(method, args) as Promise<Reply>;
    return requestFromIPC<Reply>(matchMaker.presence, KEYS.lease(holder), method, args, patience);
  }

  /** Null while it is too soon after an outage to say. */
  private async holderOf(code: string, ifMissing: JoinRefusal): Promise<string | null> {
    const isSettled = await this.lease.isSettled().catch(() => false);
    const placed = await this.store.place(code, isSettled).catch(ignore);
    if (typeof placed === "object") {
      this.unlist(placed.takenFrom);
      return placed.holder;
    }
    // A room that is open here needs no Redis to let a screen back in.
    if (this.driver.hasRoomFor(code)) return matchMaker.processId;
    if (!placed) throw refuseJoin("server-error");
    if (placed === "missing" && isSettled) throw refuseJoin(ifMissing);
    return null;
  }

  /** Takes a dead process and its rooms off Colyseus's lists. */
  private unlist(processId: string): void {
    if (!processId || processId === this.lastUnlisted) return;
    this.lastUnlisted = processId;
    Promise.all([this.driver.cleanup(processId), matchMaker.stats.excludeProcess(processId)]).catch(ignore);
  }
}
