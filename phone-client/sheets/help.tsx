import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { pointsOnOffer, tickedTwists } from "../../common/present/night.ts";
import { wordingOf } from "../../common/present/wording.ts";
import { isBetweenMatches } from "../../common/protocol/read-view.ts";
import { belongsTo, gamesOf, talkSecondsIn } from "../../common/protocol/settings.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { TwistNote } from "../components/twist.tsx";

function Terms({ title, terms }: { title: string; terms: { name: string; rule: string }[] }): JSX.Element | null {
  if (terms.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {terms.map(({ name, rule }) => (
          <>
            <dt>{name}</dt>
            <dd>{rule}</dd>
          </>
        ))}
      </dl>
    </>
  );
}

function Rules({ title, rules }: { title: string; rules: string[] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ol>
        {rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ol>
    </>
  );
}

/** The rules of what is being played, or else of what the host has chosen. */
export function Help({ view }: { view: PartyView }): JSX.Element {
  const { settings, twist } = view;
  const { help } = text.phoneNight;
  const games = isBetweenMatches(view) ? gamesOf(settings) : [view.game];
  const tips = new Set(games.flatMap((game) => wordingOf({ game }).tips));
  const otherTwists = tickedTwists(view, games).filter((id) => id !== twist);
  const points = pointsOnOffer(view, games).map((kind) => text.night.points[kind]);
  const atOnce = settings.amnesiac && games.includes("infiltrators") ? text.ways.notWithAmnesiac : text.ways.atOnceRule;
  const double = { name: text.night.double, rule: text.night.doubleRule };
  return (
    <div class="prose">
      {twist && <TwistNote twist={twist} note={text.twists[twist].rule} />}
      {games.map((game) => (
        <Rules title={text.games[game].name} rules={text.games[game].rules} />
      ))}
      {games.includes("infiltrators") && <p>{help.cells}</p>}
      {settings.cluesAtOnce && games.some((game) => belongsTo(game, "cluesAtOnce")) && (
        <Rules title={text.settings.cluesAtOnce} rules={[atOnce]} />
      )}
      {games.some((game) => talkSecondsIn(game, settings) > 0) && <Rules title={help.talk} rules={help.talkRules} />}
      {settings.voting === "open" && <Rules title={text.settings.voting} rules={[text.ways.openVoteRule]} />}
      <Terms title={text.settings.twists} terms={otherTwists.map((id) => text.twists[id])} />
      {(settings.cases > 0 || view.night.cases > 0) && <Terms title={help.points} terms={[...points, double]} />}
      <Terms title={text.phone.menu.tips} terms={[...tips].map(({ topic, tip }) => ({ name: topic, rule: tip }))} />
    </div>
  );
}
