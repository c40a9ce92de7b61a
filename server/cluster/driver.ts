import type { IRoomCache } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";

type Listing = IRoomCache<{ code: string }>;

function inBackground(write: Promise<unknown>): Promise<boolean> {
  write.catch(() => undefined);
  return Promise.resolve(true);
}

/**
 * Lists this process's rooms in Redis, but never waits for Redis, so that screens come and go during an outage.
 * A join has already been brought to the party's holder, so it looks only here: the base class would read every room
 * of the cluster for each join.
 */
export class PartyDriver extends RedisDriver {
  private readonly byId = new Map<string, Listing>();
  private readonly byCode = new Map<string | undefined, Listing>();

  hasRoomFor(code: string): boolean {
    return this.byCode.has(code);
  }

  override findOne(conditions: Partial<Listing> & { code?: string }): Promise<Listing> {
    const listing = conditions.roomId ? this.byId.get(conditions.roomId) : this.byCode.get(conditions.code);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Colyseus's type leaves out "not found".
    return Promise.resolve(listing as Listing);
  }

  override persist(listing: Listing): Promise<boolean> {
    this.byId.set(listing.roomId, listing);
    this.byCode.set(listing.metadata?.code, listing);
    return inBackground(super.persist(listing));
  }

  override update(...[listing, changes]: Parameters<RedisDriver["update"]>): Promise<boolean> {
    return this.byId.has(listing.roomId) ? inBackground(super.update(listing, changes)) : Promise.resolve(false);
  }

  override remove(roomId: string): Promise<boolean> {
    const code = this.byId.get(roomId)?.metadata?.code;
    if (this.byCode.get(code)?.roomId === roomId) this.byCode.delete(code);
    return this.byId.delete(roomId) ? inBackground(super.remove(roomId)) : Promise.resolve(false);
  }
}
