import assert from "node:assert/strict";
import { ClientState } from "@colyseus/core";
import { Decoder, StateView } from "@colyseus/schema";
import { PartyState } from "../../common/protocol/state.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { Mirror } from "../../server/rooms/mirror.ts";
import { PartySerializer } from "../../server/rooms/serializer.ts";
import { HostedEvening, playEight } from "../support/hosted.ts";

/** A connection that decodes what it is sent only when it is looked at, as a slow socket would. */
function screenOf(serializer, seat) {
  const [decoder, unread] = [new Decoder(new PartyState()), []];
  const screen = {
    state: ClientState.JOINED,
    view: seat && new StateView(),
    raw: (bytes) => unread.push(bytes),
    look() {
      for (const bytes of unread.splice(0)) decoder.decode(bytes, { offset: 1 });
      return decoder.state.toJSON();
    },
  };
  screen.view?.add(seat);
  screen.raw(serializer.getFullState(screen));
  return screen;
}

describe("the patches of a night", () => {
  for (const seed of [1, 2])
    it(`give each screen its own view and no more, however late it joins or reads (seed ${seed})`, () => {
      const evening = Object.assign(new HostedEvening(6, { seed }), { saves: false });
      const [state, mirror, serializer] = [new PartyState(), new Mirror(), new PartySerializer()];
      serializer.reset(state);
      const ids = Object.values(evening.ids);
      const screens = new Map();
      let steps = 0;
      evening.onStep = (_before, _changed, party) => {
        mirror.write(state, viewFor(party, ids, evening.world));
        serializer.applyPatches([...screens.values()]);
        const owner = ["", ...ids][(steps += 1) % (ids.length + 1)];
        // Of a copy, so that nothing remembered from earlier views goes into it.
        const expected = viewFor(structuredClone(party), [owner], evening.world);
        if (screens.has(owner)) assert.deepEqual(screens.get(owner).look(), expected, `step ${steps}`);
        if (!screens.has(owner) || steps % 5 === 0) screens.set(owner, screenOf(serializer, state.seats.get(owner)));
      };
      playEight(evening, seed, { clues: "typed" });
      assert.ok(steps > 200, String(steps));
    });
});
