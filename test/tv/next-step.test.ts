import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { TITLE_MS } from "../../common/protocol/read-view.ts";
import { isLatePress, keyPrompt, nextStep } from "../../tv-client/remote/next-step.ts";
import { dealt } from "../support/evening.ts";
import { NAMES } from "../support/names.ts";
import { nightOf, playsCase } from "../support/night-screens.ts";

describe("the TV’s Enter and Space", () => {
  before(async () => useLocale(await loadLocale("en")));
  const promptOf = ({ view, world }) => keyPrompt(view, world.now);
  const isLate = ({ view, world }) => isLatePress(view, world.now);

  it("lead through a whole night, and ask before they start another", () => {
    const evening = nightOf(NAMES.slice(0, 4), { cases: 3, talkSeconds: 45 });
    const prompts = [];
    function press() {
      const { name, fields } = nextStep(evening.view, evening.world.now);
      prompts.push(promptOf(evening));
      return evening.does("TV", name, fields);
    }
    for (const _ of [1, 2, 3]) {
      press();
      press().everyoneSpeaks();
      const [impostor] = press().holders("impostor");
      evening.votesOut(impostor).guesses(impostor, "nothing");
      press();
    }
    press();
    const oneCase = ["Enter: Skip", "Enter: Vote now", "Enter: Show the points"];
    assert.deepEqual(prompts, [
      "",
      ...oneCase,
      "Enter: Deal case 2",
      ...oneCase,
      "Enter: Deal case 3",
      ...oneCase,
      "Enter: On to the podium",
    ]);
    assert.equal(promptOf(evening), "Enter: Start a new night");
    assert.match(nextStep(evening.view, evening.world.now).warning, /no points/);
  });

  it("ignore a press that just missed the title card or the replay", () => {
    const title = nightOf(NAMES.slice(0, 4)).host("start");
    assert.deepEqual(
      [isLate(title), isLate(title.waits(TITLE_MS + 200)), isLate(title.waits(2000))],
      [false, true, false],
    );
    const points = playsCase(nightOf(NAMES.slice(0, 4)), "Ann");
    assert.deepEqual([isLate(points), isLate(points.waits(2000))], [true, false]);
  });

  it("have no prompt in a turn, where OK opens the menu", () => {
    assert.equal(promptOf(dealt("impostor").everyoneIsReady()), "");
  });
});
