import assert from "node:assert/strict";
import { lengthOf, syllablesOf } from "../../tv-client/sound/syllables.ts";
import { tuneFor } from "../../tv-client/sound/tunes.ts";

describe("the Inspector’s mumble", () => {
  const vowels = (line, language) =>
    syllablesOf(line, language)
      .map(({ vowel }) => vowel)
      .join("");

  it("has the line’s syllables, in each language", () => {
    assert.deepEqual(
      [
        vowels("Take your time, Maria.", "en"),
        vowels("Égalité.", "fr"),
        vowels("Caso archivado.", "es"),
        vowels("Keine Sorge.", "de"),
      ],
      ["aiiai", "eaie", "aoaiao", "eeoe"],
    );
  });

  it("rises at a question, falls at a full stop, and pauses between them", () => {
    const [asked, told] = syllablesOf("Who? You.", "en");
    assert.ok(asked.to > asked.from && told.to < told.from && told.start > asked.length + 0.2);
  });

  it("says any name, and ends before the subtitle does", () => {
    assert.ok(syllablesOf("李小龍", "en").length > 0);
    assert.ok(lengthOf(syllablesOf(`${"Lalalalalalalalalala ".repeat(4)}!`, "es")) < 3.3);
    assert.deepEqual(syllablesOf("😀 ?", "en"), []);
  });
});

describe("the TV’s music", () => {
  it("follows the phase, has a tune for the last case, and stops for a reveal or a pause", () => {
    const tunes = (double, paused = false) =>
      ["lobby", "clues", "talk", "reveal", "result"].map((phase) => tuneFor({ phase, paused, night: { double } }));
    assert.deepEqual(tunes(false), ["lobby", "clues", "talk", null, "lobby"]);
    assert.deepEqual(tunes(true), ["lobby", "last-case", "last-case", null, "lobby"]);
    assert.deepEqual(tunes(false, true), Array(5).fill(null));
  });
});
