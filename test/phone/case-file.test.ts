import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { contentsOf, describe as inWords } from "../../phone-client/case-file/contents.ts";
import { heightOf, layoutOf } from "../../phone-client/case-file/layout.ts";
import { HEIGHT, WIDTH } from "../../phone-client/case-file/parts.ts";
import { atTheEasel, draws } from "../support/easel.ts";
import { dealt } from "../support/evening.ts";
import { NAMES } from "../support/names.ts";
import { PODIUMS } from "../support/podiums.ts";

const FRIDAY_NIGHT = new Date(2026, 11, 25, 22).getTime();
const measure = (words, font, size) =>
  Array.from(words).reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : font === "body" ? 0.52 : 0.45) * size, 0);
const flat = (parts) => parts.flatMap((part) => [part, ...flat(part.parts ?? [])]);
const bare = (words) => words.replace(/[\s\u2068\u2069]/g, "").toUpperCase();
const contents = (view, now = FRIDAY_NIGHT) => contentsOf(view, now, "en-GB");
const partsOf = (view, kind) => flat(layoutOf(contents(view), measure)).filter((part) => part.kind === kind);
const figuresOf = (view) => partsOf(view, "suspect").filter(({ shadow }) => !shadow);
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;

describe("the case file", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  for (const [ending, podium] of Object.entries(PODIUMS))
    it(`of “${ending}” names everyone whole, in words that are inside the picture and apart, in every language`, async () => {
      const view = podium();
      for (const language of LANGUAGES) {
        useLocale(await loadLocale(language));
        const labels = partsOf(view, "words");
        const said = bare(labels.flatMap(({ lines }) => lines).join(""));
        const typed = [...Object.values(view.seats).map(({ name }) => name), ...view.awards.map(({ clue }) => clue)];
        assert.deepEqual(
          typed.filter((words) => !said.includes(bare(words))),
          [],
        );
        for (const [place, { area, lines, size, squeeze }] of labels.entries()) {
          const what = `${language}: ${lines.join(" ")}`;
          assert.ok(area.x >= 0 && area.y >= 0 && area.x + area.width <= WIDTH && area.y + area.height <= HEIGHT, what);
          assert.ok(size >= 20 && lines.length * size <= area.height && squeeze > 0.4, what);
          assert.deepEqual(
            labels.slice(place + 1).filter((other) => overlap(area, other.area)),
            [],
            what,
          );
        }
      }
    });

  it("crowns every joint winner, each in a place of their own, and nobody if nobody scored", () => {
    const crowns = (ending) => figuresOf(PODIUMS[ending]()).filter(({ crowned }) => crowned);
    const endings = ["nobody scored", "one winner", "two winners", "six winners", "twenty winners"];
    assert.deepEqual(
      endings.map((ending) => crowns(ending).length),
      [0, 1, 2, 6, 20],
    );
    const crowd = crowns("twenty winners");
    for (const [place, { x, y, scale }] of crowd.entries())
      assert.ok(crowd.slice(place + 1).every((other) => Math.hypot(other.x - x, other.y - y) > 170 * scale));
  });

  it("gives the photo the room of what is missing", () => {
    const areaOfPhoto = (ending) => {
      const [{ about }] = partsOf(PODIUMS[ending](), "tilted");
      return about.width * about.height;
    };
    assert.ok(
      areaOfPhoto("one winner") < areaOfPhoto("no bluff") && areaOfPhoto("no bluff") < areaOfPhoto("no awards"),
    );
  });

  it("tells a screen reader a real match’s winner and bluff", () => {
    const evening = dealt("impostor", { players: 3, roles: { impostor: "Cat" }, clues: "typed", laps: 1 });
    evening.everyoneSpeaks(Array(3).fill("sandy")).votesOut("Bob").host("podium", { shown: true });
    const said = inWords(contents(evening.view));
    assert.match(
      said,
      /^Case file, Friday 25 December 2026, Free play\. Tonight’s winner: Cat, 1 point\. Ann 0, Bob 0\./,
    );
    assert.match(
      said,
      /Best bluff: Cat had no word, and said “sandy”\. The word was beach\..*Most wrongly accused: Bob/,
    );
  });

  it("quotes no clue that was spoken, and gives a bluffer’s own word", () => {
    assert.match(inWords(contents(PODIUMS["spoken clues"]())), /Maya had no word and got away with it/);
    assert.match(inWords(contents(PODIUMS["two winners"]())), /Theo had “funeral”, and said “overrated”/);
  });

  it("holds the evening’s last drawing below all else, without a line that was struck", () => {
    const evening = draws(atTheEasel(NAMES.slice(0, 3)));
    evening.host("strike", { seatId: evening.ids.Bob, round: 1, lap: 2 }).host("skip");
    const { view } = evening.votesOut("Bob").host("podium", { shown: true });
    const lines = partsOf(view, "line");
    assert.equal(lines.length, 5);
    assert.ok(lines.every(({ y, scale }) => y >= HEIGHT && y + 700 * scale < heightOf(contents(view))));
    assert.ok(inWords(contents(view)).endsWith(`Exhibit A: A drawing of 5 lines. The word was ${view.word}`));
  });

  it("is dated the evening before, after midnight", () =>
    assert.equal(contents(PODIUMS["one winner"](), new Date(2026, 11, 26, 1, 30).getTime()).weekday, "Friday"));
});
