import assert from "node:assert/strict";
import { eventCue } from "../../tv-client/sound/event-cue.ts";
import { dealt } from "../support/evening.ts";

describe("the sounds of a match’s events", () => {
  it("follow the reveal, moment by moment", () => {
    const match = dealt("impostor", { players: 4, roles: { impostor: "Dan" } }).everyoneIsReady();
    const heard = [];
    function hears(play) {
      const before = match.view;
      play();
      heard.push([match.view.moment || match.view.phase, eventCue(match.view, before)].join(" ").trim());
    }
    const watches = () => {
      while (match.view.phase === "reveal") hears(() => match.waitsOut());
    };
    hears(() => match.everyoneSpeaks());
    hears(() => match.casts({ Dan: 3, Ann: 1 }));
    watches();
    hears(() => match.does("Dan", "guess", { text: "sea" }));
    watches();
    assert.deepEqual(heard, [
      "vote vote",
      "count",
      "decider",
      "accused heartbeat",
      "unmask guilty",
      "guess",
      "guess",
      "verdict wrong",
      "result fanfare",
    ]);
  });
});
