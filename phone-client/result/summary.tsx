import type { ComponentChildren, JSX } from "preact";
import { plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { raceHeadline } from "../../common/present/race.ts";
import { storyOf } from "../../common/present/story.ts";
import { areStandingsShowing, seatsOf, standings, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { CaseFile } from "../case-file/case-file.tsx";
import { CaseTrack } from "../components/case-track.tsx";
import { PastVotes } from "../components/piles.tsx";
import { Title } from "../components/title.tsx";
import { TwistNote } from "../components/twist.tsx";
import { Awards, Podium } from "./podium.tsx";
import { Leaderboard, Outcome } from "./points.tsx";
import { Replay, Words } from "./replay.tsx";
import { Drawing } from "../sketch/load.tsx";

/** With more people on one phone, their receipts would push the standings out of sight. */
const MOST_ITEMISED = 2;

interface Props {
  view: PartyView;
  /** Those who play on this phone. The audience has none. */
  people?: NamedSeat[];
  /** The host's. */
  controls?: ComponentChildren;
}

/** A result, a night's standings or the podium, for players and the audience alike. */
export function Summary({ view, people = [], controls }: Props): JSX.Element {
  const [isNight, hasStandings] = [view.night.cases > 0, areStandingsShowing(view)];
  const title = <Title {...storyOf(view)} {...(hasStandings && { headline: raceHeadline(view) })} />;
  const leaderboard = <Leaderboard view={view} ownIds={people.map(({ id }) => id)} />;
  if (view.podium) {
    return (
      <>
        {title}
        <Podium view={view} />
        {/* A picture that was drawn goes when a name in it does. */}
        <CaseFile
          key={standings(view)
            .map(({ name, character }) => `${name} ${character}`)
            .join()}
          view={view}
        />
        <Awards view={view} />
        {leaderboard}
        {controls}
      </>
    );
  }
  const jester = view.winner !== "void" && seatsOf(view, view.lineup).find((seat) => seat.jested);
  const played = people.filter(({ id }) => view.winner !== "void" && view.lineup.includes(id));
  return (
    <>
      {title}
      {played.map((seat) => (
        <Outcome key={seat.id} view={view} me={seat} isItemised={hasStandings && played.length <= MOST_ITEMISED} />
      ))}
      {hasStandings && leaderboard}
      {hasStandings && <CaseTrack night={view.night} />}
      {hasStandings && controls}
      {jester && <TwistNote twist="jester" note={plain(text.story.jested(jester.name))} />}
      {/* The replay stays below the standings, for anyone who had not finished it. */}
      {view.twist === "paranoia" ? <TwistNote twist={view.twist} /> : <Words view={view} />}
      <Drawing view={view} />
      {!hasStandings && controls}
      <Replay view={view} />
      {(!isNight || view.winner === "void") && leaderboard}
      <PastVotes view={view} />
    </>
  );
}
