import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { storyOf } from "../../common/present/story.ts";
import { seatsOf, typedClues, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Icon } from "../../common/ui/icon.tsx";
import { SeatLabel } from "../../common/ui/seat-row.tsx";
import { problem } from "../session.ts";
import { Button } from "./button.tsx";
import { Footer } from "./footer.tsx";
import { PastVotes } from "./piles.tsx";
import { Title } from "./title.tsx";

interface Props {
  view: PartyView;
  suspectIds: string[];
  /** Whom the server has this phone's ballot down for. */
  castId: string | undefined;
  advice: string;
  /** True if the server took it. */
  onCast: (seatId: string) => Promise<boolean>;
  /** More for the footer. */
  children: ComponentChildren;
}

/** Each keeps its own direction of writing. */
function cluesOf(view: PartyView, seatId: string): ComponentChildren {
  const clues = typedClues(view, seatId);
  return clues.length > 0 && clues.map((clue) => [<bdi>{text.quoted(clue.text)}</bdi>, " "]);
}

export function Ballot({ view, suspectIds, castId, advice, onCast, children }: Props): JSX.Element {
  const [pickedId, setPickedId] = useState("");
  const [attempt, setAttempt] = useState<{ id: string; isLost: boolean } | null>(null);
  const { vote } = text.phone;
  const story = storyOf(view);
  const suspects = seatsOf(view, suspectIds);
  const cast = suspects.find((seat) => seat.id === castId);
  const picked = suspects.find((seat) => seat.id === pickedId) ?? cast;
  const pending = attempt?.id === picked?.id ? attempt : null;

  async function send({ id }: NamedSeat): Promise<void> {
    const sent = { id, isLost: false };
    setAttempt(sent);
    const isLost = !(await onCast(id)) && problem.value === "not-sent";
    // The ballot's own sentence outlasts the outage, and says more.
    if (isLost) problem.value = null;
    setAttempt((latest) => (latest !== sent ? latest : isLost ? { id, isLost } : null));
  }

  function labelFor({ name }: NamedSeat): string {
    if (pending && !pending.isLost) return vote.sending;
    return cast ? vote.change(name) : vote.accuse(name);
  }

  // The cross stays on the ballot that counts until another has been sent.
  const crossed = cast ?? picked;
  return (
    <div class="screen">
      <div class="content">
        <Title headline={story.headline} detail={cast ? story.detail : advice} />
        <div class="rows" role="radiogroup" aria-label={vote.choose}>
          {suspects.map((seat) => (
            <label key={seat.id} class={seat === crossed ? "row chosen" : seat === picked ? "row pencilled" : "row"}>
              <input type="radio" name="suspect" checked={seat === picked} onChange={() => setPickedId(seat.id)} />
              <SeatLabel seat={seat} note={cluesOf(view, seat.id)} />
              <span class="box">{(seat === crossed || seat === picked) && <Icon name="close" />}</span>
            </label>
          ))}
        </div>
        <PastVotes view={view} />
      </div>
      <Footer>
        {children}
        {cast && picked === cast ? (
          <p class="aside" role="status">
            <strong>{vote.cast(cast.name)}</strong> {vote.canChange}
          </p>
        ) : (
          <>
            {picked && pending?.isLost && (
              <p class="refusal" role="alert">
                {vote.unsent(picked.name)}
              </p>
            )}
            {cast && (
              <p class="aside" role="status">
                {vote.still(cast.name)}
              </p>
            )}
            <Button look="danger" atOnce disabled={!picked} onTap={() => picked && send(picked)}>
              {picked ? labelFor(picked) : vote.choose}
            </Button>
          </>
        )}
      </Footer>
    </div>
  );
}
