import type { JoinRefusal } from "../../common/protocol/refusals.ts";
import type { Log } from "../log.ts";
import { withPacksLost } from "../party/own-packs.ts";
import type { Party, PartyWithoutPacks } from "../party/party.ts";
import { expiryOf } from "./expiry.ts";
import { decodeParty, encodeParty, type SavedParty, type Unreadable } from "./format.ts";
import { decodePacks } from "./packs-format.ts";
import { RedisClaim } from "./redis-claim.ts";
import { KEYS } from "./redis-keys.ts";
import type { RedisLink } from "./redis-link.ts";
import { draftPacks, isOverlong, readPieces } from "./redis-packs.ts";
import { CLAIM, CREATE, EXPIRE, PLACE, SET_ASIDE } from "./redis-scripts.ts";
import type { Claim, PartyStore } from "./store.ts";

/** Few enough that the last of them is still answered in time. */
const SAVES_AT_ONCE = 50;

export type Placement = { holder: string; takenFrom: string } | "missing" | "unsure";

/** A hash in Redis for each party, shared by the processes of a cluster. */
export class RedisStore implements PartyStore {
  private readonly link: RedisLink;
  private readonly processId: string;
  private readonly log: Log;
  private readonly claims = new Map<string, RedisClaim>();

  constructor(link: RedisLink, processId: string, log: Log) {
    this.link = link;
    this.processId = processId;
    this.log = log;
  }

  count(): Promise<number> {
    return this.link.run((redis) => redis.zcard(KEYS.expiries));
  }

  countUnsaved(): number {
    return this.behind().length;
  }

  async create(party: Party): Promise<boolean> {
    const now = Date.now();
    const [answer] = await this.run(party.code, CREATE, encodeParty(party, now), expiryOf(party, now, false));
    return answer === "created";
  }

  async peek(code: string): Promise<PartyWithoutPacks | null> {
    const saved = await this.decodeParty(code, await this.field(code, "party"));
    return typeof saved === "string" ? null : saved.party;
  }

  async claim(code: string): Promise<Claim | JoinRefusal> {
    const former = this.claims.get(code);
    await former?.catchUp();
    if (former?.isBehind) return "server-error";
    // Read first: a party that we cannot open must not be taken from a room that can.
    const readable = await this.decodeParty(code, await this.field(code, "party"));
    if (typeof readable === "string") return readable;

    const [epoch, partyJson = null] = await this.run(code, CLAIM);
    if (!epoch) return "server-error";
    const saved = await this.decodeParty(code, partyJson);
    if (typeof saved === "string") return saved;
    const pieces = await readPieces(this.link, code);
    const own = pieces[0] ? await this.checked(code, "packs", pieces[0], await decodePacks(pieces)) : [];
    if (own === "party-too-new") return own;
    const party = own === "party-damaged" ? withPacksLost(saved.party) : { ...saved.party, ownPacks: own };
    const claim = new RedisClaim(party, saved.savedAt, epoch, {
      isDown: () => this.link.isDown,
      run: (lua, ...args) => this.run(code, lua, ...args),
      draft: (packs) => draftPacks(this.link, packs),
      forget: (released) => {
        if (this.claims.get(code) === released) this.claims.delete(code);
      },
    });
    this.claims.set(code, claim);
    // Saved at once if the field that told of a loss has been moved, or is one of format 1's long values.
    claim.isBehind = own === "party-damaged" || isOverlong(pieces);
    await claim.catchUp();
    return claim;
  }

  async sweep(now: number): Promise<void> {
    for (const code of await this.link.run((redis) => redis.zrangebyscore(KEYS.expiries, "-inf", now))) {
      if (this.claims.has(code)) continue;
      const json = await this.field(code, "party");
      const saved = await this.decodeParty(code, json);
      if (saved === "no-such-party") await this.run(code, EXPIRE, "", "");
      if (typeof saved === "string" || now <= expiryOf(saved.party, saved.savedAt, false)) continue;
      // An earlier release listed a party's expiry without regard to its packs.
      const withPacks = expiryOf(saved.party, saved.savedAt, true);
      await this.run(code, EXPIRE, json ?? "", now > withPacks ? "" : withPacks);
    }
  }

  /** The process that has the party's room, or is to open it. */
  async place(code: string, mayTakeOver: boolean): Promise<Placement> {
    const [answer, holder = "", takenFrom = ""] = await this.run(code, PLACE, String(mayTakeOver));
    return answer === "missing" || answer === "unsure" ? answer : { holder, takenFrom };
  }

  /** After a time out of touch, any party here may have been lost by Redis, or taken by another process. */
  doubtClaims(): void {
    for (const claim of this.claims.values()) claim.isBehind = true;
  }

  async catchUp(): Promise<void> {
    const behind = this.behind();
    while (behind.length > 0) await Promise.all(behind.splice(0, SAVES_AT_ONCE).map((claim) => claim.catchUp()));
  }

  private behind(): RedisClaim[] {
    return [...this.claims.values()].filter((claim) => claim.isBehind);
  }

  private run(code: string, lua: string, ...args: (string | number | Buffer)[]): Promise<string[]> {
    const keys = [KEYS.party(code), KEYS.expiries, KEYS.morePacks(code)];
    return this.link.script(lua, keys, [code, this.processId, ...args]);
  }

  private field(code: string, name: string): Promise<string | null> {
    return this.link.run((redis) => redis.hget(KEYS.party(code), name));
  }

  private async decodeParty(code: string, json: string | null): Promise<SavedParty | JoinRefusal> {
    return json === null ? "no-such-party" : this.checked(code, "party", json, decodeParty(json));
  }

  private async checked<Saved extends object>(
    code: string,
    field: "party" | "packs",
    json: string | Buffer,
    saved: Saved | Unreadable,
  ): Promise<Saved | Unreadable> {
    if (saved === "party-too-new") this.log.warn(`Party ${code} was saved by a newer Odd Word Out. Update to open it.`);
    if (saved === "party-damaged") {
      const aside = KEYS.damaged(code, field);
      await this.run(code, SET_ASIDE, field, json, aside);
      this.log.warn(`The field "${field}" of party ${code} is damaged, and was set aside as ${aside}.`);
    }
    return saved;
  }
}
