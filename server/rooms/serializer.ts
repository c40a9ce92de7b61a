import { Protocol, SchemaSerializer, type Client } from "@colyseus/core";
import { Encoder, type Iterator, type StateView } from "@colyseus/schema";
import type { PartyState } from "../../common/protocol/state.ts";

/** Twice a podium with the fullest sheet. A state that outgrew it would reach a late joiner cut short. */
const STATE_BYTES = 512 * 1024;

// Rooms encode one at a time and copy out what they send, so two buffers serve them all.
const patchBuffer = new Uint8Array(STATE_BYTES);
const wholeStateBuffer = new Uint8Array(STATE_BYTES).fill(Protocol.ROOM_STATE, 0, 1);
/** A copy of that part of the present patch which every screen gets. */
let publicPart = Buffer.alloc(0);
let handshake: Uint8Array | undefined;

class CopyingEncoder extends Encoder<PartyState> {
  override sharedBuffer = patchBuffer;

  /** A slow socket holds on to the bytes that it was given, and the next patch may write a secret where they were. */
  override encode(it?: Iterator, view?: StateView, buffer?: Uint8Array, initialOffset?: number): Uint8Array {
    const bytes = super.encode(it, view, buffer, initialOffset);
    return view ? bytes : (publicPart = Buffer.from(bytes));
  }

  /** Most patches change no secret of most screens, which can then all be sent the same copy. */
  override encodeView(view: StateView, sharedOffset: number, it: Iterator): Uint8Array {
    // A patch that only grants a secret has no public part, and the last one may be another room's.
    if (view.changes.size > 0 || sharedOffset !== publicPart.length) return super.encodeView(view, sharedOffset, it);
    const from = it.offset;
    const bytes = super.encode(it, view);
    return it.offset === from ? publicPart : Buffer.concat([publicPart, bytes.subarray(from)]);
  }
}

/** Colyseus's own keeps three buffers for each room, and hands slices of them to the sockets. */
export class PartySerializer extends SchemaSerializer<PartyState> {
  protected override fullEncodeBuffer = wholeStateBuffer;

  override reset(state: PartyState): void {
    this.encoder = new CopyingEncoder(state);
    this.hasFilters = true;
    this.encodedViews = new Map();
  }

  override getFullState(client?: Client): Uint8Array {
    this.needFullEncode = true;
    return Buffer.from(super.getFullState(client));
  }

  override handshake(): Uint8Array {
    return (handshake ??= super.handshake());
  }
}
