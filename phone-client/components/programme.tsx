import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { nightMinutes, tickedTwists } from "../../common/present/night.ts";
import { splitOf } from "../../common/present/settings.ts";
import { joined } from "../../common/present/story.ts";
import { pairsSingleWords } from "../../common/present/words.ts";
import { gamesOf, isMixed } from "../../common/protocol/settings.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Emblem } from "./twist.tsx";

/** What the host has chosen, for everyone else in the lobby. */
export function Programme({ view }: { view: PartyView }): JSX.Element {
  const { settings } = view;
  const { cases } = settings;
  const game = isMixed(settings)
    ? { name: text.night.mix, pitch: text.listed(gamesOf(settings).map((id) => text.games[id].name)) }
    : text.games[settings.game];
  const twists = tickedTwists(view);
  return (
    <div class="row programme">
      <p class="who">
        <span class="ribbon">
          {cases > 0
            ? joined(text.night.aNight(cases), text.night.minutes(nightMinutes(view, cases)))
            : text.night.freePlay}
        </span>{" "}
        <span class="name">{game.name}</span> <span class="note">{game.pitch}</span>{" "}
        {!isMixed(settings) && <span class="note">{splitOf(view)}</span>}{" "}
        {pairsSingleWords(view) && <span class="note">{text.words.paired}</span>}
      </p>
      {twists.length > 0 && (
        <ul aria-label={text.settings.twists}>
          {twists.map((twist) => (
            <li key={twist}>
              <Emblem twist={twist} />
              {text.twists[twist].name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
