import type { Pack } from "../packs/pack.ts";
import type { Party } from "../party/party.ts";
import { expiryOf } from "./expiry.ts";
import { encodeParty } from "./format.ts";
import type { Draft } from "./redis-packs.ts";
import { RELEASE, SAVE } from "./redis-scripts.ts";
import type { Claim, SaveResult } from "./store.ts";

export interface ClaimHome {
  isDown(): boolean;
  run(lua: string, ...args: (string | number | Buffer)[]): Promise<string[]>;
  draft(packs: Pack[]): Promise<Draft>;
  forget(claim: RedisClaim): void;
}

/** Keeps the party as it was last given, so that it can be saved again when Redis has missed it or lost it. */
export class RedisClaim implements Claim {
  party: Party;
  savedAt: number;
  onLateSave: Claim["onLateSave"];
  /** Redis may not have the latest. */
  isBehind = false;
  private isReleased = false;
  private writes = 0;
  private readonly epoch: string;
  private readonly home: ClaimHome;

  constructor(party: Party, savedAt: number, epoch: string, home: ClaimHome) {
    this.party = party;
    this.savedAt = savedAt;
    this.epoch = epoch;
    this.home = home;
  }

  save(party: Party): Promise<SaveResult> {
    const packsChanged = party.ownPacks !== this.party.ownPacks;
    this.party = party;
    this.savedAt = Date.now();
    return this.write(this.isBehind || packsChanged);
  }

  release(): void {
    this.isReleased = true;
    this.onLateSave = undefined;
    // Until it has been saved, this is the only copy.
    if (this.isBehind) return;
    this.home.forget(this);
    this.home.run(RELEASE, this.epoch).catch(() => undefined);
  }

  async catchUp(): Promise<void> {
    if (!this.isBehind) return;
    const result = await this.write(true);
    if (this.isReleased) this.release();
    else this.onLateSave?.(result);
  }

  private async write(withPacks: boolean): Promise<SaveResult> {
    const write = ++this.writes;
    const answer = this.home.isDown() ? "failed" : await this.send(withPacks).catch(() => "failed");
    if (answer === "send-packs") return this.write(true);
    const result = answer === "saved" || answer === "lost" ? answer : "failed";
    // Only the latest write, and only a whole one, can show that Redis has caught up.
    if (result === "failed") this.isBehind = true;
    else if (withPacks && write === this.writes) this.isBehind = false;
    return result;
  }

  private async send(withPacks: boolean): Promise<string | undefined> {
    const { ownPacks } = this.party;
    const draft = withPacks ? await this.home.draft(ownPacks) : [];
    // A later save may have overtaken this one meanwhile, and must not be undone.
    const { party, savedAt } = this;
    if (party.ownPacks !== ownPacks) return this.send(withPacks);
    const expiry = expiryOf(party, savedAt, ownPacks.length > 0);
    const [answer] = await this.home.run(SAVE, this.epoch, encodeParty(party, savedAt), expiry, ...draft);
    return answer;
  }
}
