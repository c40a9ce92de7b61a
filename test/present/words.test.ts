import assert from "node:assert/strict";
import { loadLocale, text, useLocale } from "../../common/locales/text.ts";
import { pageIn } from "../../common/present/rows.ts";
import { packsLabel } from "../../common/present/pack-rows.ts";
import { settingRows } from "../../common/present/settings.ts";
import { hintOf } from "../../common/present/story.ts";
import { resultWord } from "../../common/present/words.ts";
import { Evening } from "../support/evening.ts";
import { fullEntry, packOf } from "../support/packs.ts";

const PICTURES = { ...packOf("pictures", []), entries: [fullEntry(1)] };
const table = () => new Evening(3, { packs: [packOf("list", [["moon"], ["sun"]]), PICTURES] });
const notesOf = ({ view }) => settingRows(view).flatMap((row) => (row.kind === "note" ? row.text : []));

describe("what the pages say of the words", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("suggests pictures while languages differ, in one tap, but not to a table with a computer player", () => {
    assert.deepEqual(notesOf(table()), []);
    const mixed = () => table().joins("Zoe", { language: "es" });
    const [note, { name, fields }] = settingRows(mixed().view);
    const chosen = mixed().host(name, fields);
    assert.deepEqual([note.text, packsLabel(chosen.view), notesOf(chosen)], [text.words.suggestion, "Pictures", []]);
    assert.deepEqual(notesOf(mixed().host("addBot")), []);
  });

  it("neither names nor counts the pictures among all the packs", () => {
    const { value, note } = pageIn(settingRows(table().view), "packs");
    assert.deepEqual([value, note], ["All but Pictures", "2 unplayed"]);
  });

  it("says that single words are paired, only where a game and the chosen packs make it so", () => {
    const notesWith = (settings) => notesOf(table().host("configure", settings));
    assert.deepEqual(
      [{ game: "impostor" }, { game: "one-word-unites" }, { game: "one-word-unites", packs: ["pictures"] }].map(
        notesWith,
      ),
      [[], [text.words.paired], []],
    );
  });

  it("gives a phone the hint and the result in its own language first", () => {
    const evening = table().joins("Zoe", { language: "es" });
    evening.host("configure", { packs: ["pictures"], categoryHint: true }).host("start");
    assert.deepEqual([evening.view, evening.viewOf("Zoe")].map(hintOf), ["Kind 1 en", "Kind 1 es"].map(text.hint));
    const { view } = evening.host("abandon");
    const { text: own, others } = resultWord(view, "word", "es");
    assert.deepEqual([own, others], [view.word.replace("enw", "esw"), [{ language: "en", text: view.word }]]);
  });
});
