import type { JSX } from "preact";
import { PALETTE } from "../../common/art/palette.ts";
import { inked } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { standings, type Standing } from "../../common/protocol/read-view.ts";
import type { AwardView, PartyView } from "../../common/protocol/view.ts";
import { Avatar, Shapes } from "../../common/ui/figure.tsx";
import { Bust } from "../components/bust.tsx";

const CROWN = [inked("M-40 0L-48-48L-22-26L0-58L22-26L48-48L40 0Z", PALETTE.amber)];

function Step({ seat: { character, rank, name, score } }: { seat: Standing }): JSX.Element {
  const isWinner = rank === 1;
  return (
    <div class={`step rank-${rank}`}>
      <svg viewBox="-135 -190 270 300">
        <Bust
          character={character}
          expression={isWinner ? "happy" : "smug"}
          pose={isWinner ? "cheering" : "standing"}
        />
        {isWinner && <Shapes of={CROWN} transform="translate(6 -118) rotate(8)" />}
      </svg>
      <p>
        <span class="place">{rank}</span>
        <bdi class="name">{name}</bdi>
        {text.phone.result.points(score)}
      </p>
    </div>
  );
}

function SharedStep({ seats }: { seats: Standing[] }): JSX.Element {
  return (
    <div class="step shared">
      {seats.map(({ id, character }) => (
        <Avatar key={id} character={character} expression="happy" />
      ))}
      <p>
        <span class="place">1</span>
        {text.phone.result.points(seats[0]?.score ?? 0)}
      </p>
    </div>
  );
}

/** The first three. The leaderboard below says the same to a screen reader. */
export function Podium({ view }: { view: PartyView }): JSX.Element | null {
  const scorers = standings(view).filter((seat) => seat.score > 0);
  // A step is never given to only some of those who share its rank.
  const [first, second, third] = scorers.slice(0, 3).filter((seat) => seat.rank !== scorers[3]?.rank);
  if (scorers.length === 0) return null;
  return (
    <div class="podium" aria-hidden="true">
      {first ? (
        [second, first, third].map((seat) => seat && <Step key={seat.id} seat={seat} />)
      ) : (
        <SharedStep seats={scorers.filter((seat) => seat.rank === 1)} />
      )}
    </div>
  );
}

function deedOf({ award, count, clue, word }: AwardView): string {
  const deed = text.awards[award].deed(count);
  return clue && word ? `${deed} · ${text.phoneNight.bluffed(clue, word)}` : deed;
}

export function Awards({ view }: { view: PartyView }): JSX.Element | null {
  if (view.awards.length === 0) return null;
  return (
    <>
      <h2>{text.phone.result.awards}</h2>
      <ul class="rows">
        {view.awards.map((award) => {
          const seat = view.seats[award.seatId];
          return (
            seat && (
              <li class="row award">
                <Avatar character={seat.character} expression={award.award === "wrongly-accused" ? "sad" : "smug"} />
                <span class="who">
                  <span class="ribbon">{text.awards[award.award].title}</span> <bdi class="name">{seat.name}</bdi>{" "}
                  <span class="note">{deedOf(award)}</span>
                </span>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}
