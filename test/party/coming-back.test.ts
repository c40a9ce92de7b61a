import assert from "node:assert/strict";
import { LIMITS } from "../../common/protocol/limits.ts";
import { audienceView, nameSuspect, NO_AUDIENCE } from "../../server/party/audience.ts";
import { resumeAfterAbsence } from "../../server/party/clock.ts";
import { dealt, Evening } from "../support/evening.ts";
import { packOf } from "../support/packs.ts";

describe("what a party remembers", () => {
  it("has each language’s packs ticked as they were left", () => {
    const packs = ["en/easy", "en/hard", "fr/facile", "fr/dur", "any"].map((id) => ({
      ...packOf(id, [[id]]),
      language: id === "any" ? null : id.slice(0, 2),
    }));
    const evening = new Evening(3, { packs });
    const chosen = (fields) => evening.host("configure", fields).view.settings.packs;
    assert.deepEqual(
      [
        { packs: ["en/easy", "any"] },
        { language: "fr" },
        { packs: ["fr/dur"] },
        { language: "de" },
        { language: "en" },
        { language: "fr" },
      ].map(chosen),
      [["en/easy", "any"], ["any"], ["fr/dur"], [], ["en/easy"], ["fr/dur"]],
    );
  });

  it("has a match wait for the host on another evening, with the turn’s time kept", () => {
    const evening = dealt("impostor").everyoneIsReady().waits(5000);
    const { now } = evening.world;
    const after = (ms) => resumeAfterAbsence(evening.party, now, now + ms).clock;
    assert.deepEqual(
      [after(LIMITS.anotherEveningMs).paused, after(LIMITS.anotherEveningMs + 1)],
      [false, { duration: 30_000, deadline: 0, remaining: 25_000, paused: true }],
    );
  });

  it("drops from the audience’s poll a suspect who leaves during the vote", () => {
    const evening = dealt("impostor", { roles: { impostor: "Fay" } }).everyoneSpeaks();
    const audience = ["Bob", "Bob", "Fay"].reduce(
      (so, name, onlooker) => nameSuspect(so, evening.party, `onlooker ${onlooker}`, evening.ids[name]),
      NO_AUDIENCE,
    );
    evening.does("Bob", "leave").votesOut("Fay");
    const { voted, poll } = audienceView(audience, evening.party, evening.view);
    assert.deepEqual([voted, poll], [1, [{ suspectId: evening.ids.Fay, count: 1 }]]);
  });
});
