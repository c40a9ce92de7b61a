import assert from "node:assert/strict";
import { isRude, isRudeName } from "../../server/words/filter.ts";

describe("the family filter", () => {
  it("lets real names through", () => {
    const names =
      "Anushka Anusha Cassandra Hancock Dick Dickson Titus Analise Shital Dikshit Yoshito Fukuda Fanny Cummings Cumhur Kuntal Assad Wankel".split(
        " ",
      );
    assert.deepEqual(
      names.filter((name) => isRudeName(name, "en")),
      [],
    );
  });

  it("lets ordinary words through", () => {
    assert.deepEqual(
      [
        "Scunthorpe",
        "cocktail",
        "pussycat",
        "therapist",
        "analysis",
        "a pass",
        "shiitake",
        "classic",
        "Marsch",
        "computer",
      ].filter((word) => isRude(word, "en")),
      [],
    );
  });

  it("knows that a word can be rude in one language and not in another", () => {
    const verdicts = [
      ["négro", "fr"],
      ["negro", "es"],
      ["dick", "en"],
      ["dick", "de"],
    ].map(([word, language]) => isRude(word, language));
    assert.deepEqual(verdicts, [true, false, true, false]);
  });

  it("stops rude words, however they are dressed up", () => {
    const rude = [
      "fuck",
      "FUCKING hell",
      "sh1t",
      "fuuuuck",
      "f u c k",
      "f.u.c.k",
      "bullshit",
      "motherfucker",
      "dickhead",
      "assholes",
      "putain",
      "Scheiße",
      "cabrón",
    ];
    assert.deepEqual(
      rude.filter((text) => !isRude(text, "en") || !isRudeName(text, "en")),
      [],
    );
  });
});
