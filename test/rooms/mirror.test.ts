import assert from "node:assert/strict";
import { PartyState } from "../../common/protocol/state.ts";
import { Mirror } from "../../server/rooms/mirror.ts";
import { dealt } from "../support/evening.ts";

describe("the mirror", () => {
  it("makes the state equal each view in turn", () => {
    const [evening, state, mirror] = [
      dealt("impostor", { roles: { impostor: "Fay" } }),
      new PartyState(),
      new Mirror(),
    ];
    for (const step of [
      () => evening.votes({ Fay: 3, Ann: 3 }),
      () => evening.removes("Cat").votesOut("Fay").guesses("Fay", "sea"),
      () => evening.host("start"),
    ]) {
      const view = step().viewOf("Ann");
      mirror.write(state, view);
      assert.deepEqual(state.toJSON(), view);
    }
  });

  it("refuses a field that the schema lacks, at any depth", () => {
    const { view } = dealt("impostor");
    for (const stray of [{ mood: 1 }, { guards: { ...view.guards, mood: 1 } }, { events: [{ mood: 1 }] }])
      assert.throws(() => new Mirror().write(new PartyState(), { ...view, ...stray }), /no field "mood"/);
  });
});
