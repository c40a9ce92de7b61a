import assert from "node:assert/strict";
import { loadLocale, text, useLocale } from "../../common/locales/text.ts";
import { plain } from "../../common/locales/emphasis.ts";
import { hostControls } from "../../common/present/host-controls.ts";
import { narration } from "../../common/present/narration.ts";
import { storyOf } from "../../common/present/story.ts";
import { Evening } from "../support/evening.ts";

const dealt = () =>
  new Evening(["Ann", "Bob", "Cat", "Dan"]).deals("impostor", { word: "beach", roles: { impostor: "Dan" } });

describe("the story", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("tells only the players to look at their card", () => {
    const { view } = dealt();
    assert.equal(plain(storyOf(view).headline), "Look at your card");
    assert.match(narration(view, true), /^The suspects read their cards/);
  });

  it("does not say that a guess missed when it was skipped", () => {
    const skipped = dealt().votesOut("Dan").host("skip");
    while (skipped.view.phase === "reveal") skipped.waitsOut();
    assert.equal(storyOf(skipped.view).detail, "Caught, and no guess was made");
    assert.equal(
      storyOf(dealt().votesOut("Dan").guesses("Dan", "sea").view).detail,
      "Caught, and the last guess missed",
    );
  });

  it("does not read out a word that nobody had", () => {
    const { view } = dealt().votesOut("Ann");
    assert.match(narration(view), /beach/);
    assert.doesNotMatch(narration({ ...view, ending: "paranoia" }), /beach/);
  });

  it("reads out the news of the standings, and every winner of the evening", () => {
    const evening = new Evening(5).deals("impostor", { cases: 3, twists: [], roles: { impostor: "Ann" } });
    evening.votesOut("Bob").host("standings", { shown: true });
    assert.match(narration(evening.view), /Ann takes the lead$/);
    const shared = new Evening(5).deals("impostor", { roles: { impostor: "Ann" } }).votesOut("Ann");
    const { view } = shared.guesses("Ann", "sea").host("podium", { shown: true });
    assert.match(narration(view), /4 share the evening with 1 point each · Bob, Cat, Dan and Eve$/);
  });

  it("needs only its sentences for a new phase", () => {
    const view = { ...dealt().host("skip").view, phase: "novel" };
    text.story.phases.novel = { headline: (names) => `Over to ${names}`, skip: (names) => `Go on without ${names}` };
    try {
      assert.deepEqual(storyOf(view), { headline: "Over to Ann", detail: "Waiting for Ann" });
      assert.equal(hostControls(view)[0].label, "Go on without Ann");
    } finally {
      delete text.story.phases.novel;
    }
  });

  it("counts and lists as each language does", async () => {
    const said = [];
    for (const language of ["en", "fr", "es", "de"]) {
      const { listed, phone } = await loadLocale(language);
      said.push(
        [...[0, 1, 2].map(phone.result.points), listed(["Al", "Bo", "Isa"]), listed(["Al", "Bo", "Cy", "Di"], 3)].join(
          " | ",
        ),
      );
    }
    assert.deepEqual(said, [
      "0 points | 1 point | 2 points | Al, Bo and Isa | Al, Bo and 2 more",
      "0 point | 1 point | 2 points | Al, Bo et Isa | Al, Bo et 2 autres",
      "0 puntos | 1 punto | 2 puntos | Al, Bo e Isa | Al, Bo y 2 más",
      "0 Punkte | 1 Punkt | 2 Punkte | Al, Bo und Isa | Al, Bo und 2 weitere",
    ]);
  });
});
