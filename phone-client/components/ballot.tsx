import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, typedClues } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Button } from "./button.tsx";
import { Footer } from "./footer.tsx";
import { Icon } from "./icon.tsx";
import { SeatLabel } from "./seat-row.tsx";
import { Title } from "./title.tsx";

interface Props {
  view: PartyView;
  ownId?: string;
  /** Whom the server has this phone's ballot down for. */
  castId: string | undefined;
  advice: string;
  onCast: (seatId: string) => unknown;
  /** More for the footer. */
  children: ComponentChildren;
}

export function Ballot({ view, ownId, castId, advice, onCast, children }: Props): JSX.Element {
  const [pickedId, setPickedId] = useState("");
  const { vote } = text.phone;
  const story = storyOf(view);
  const suspects = seatsOf(view, view.candidates).filter((seat) => seat.id !== ownId);
  const cast = suspects.find((seat) => seat.id === castId);
  const picked = suspects.find((seat) => seat.id === pickedId) ?? cast;
  return (
    <div class="screen">
      <div class="content">
        <Title headline={story.headline} detail={cast ? story.detail : advice} />
        <div class="rows" role="radiogroup" aria-label={vote.choose}>
          {suspects.map((seat) => (
            <label key={seat.id} class={seat === picked ? "row chosen" : "row"}>
              <input type="radio" name="suspect" checked={seat === picked} onChange={() => setPickedId(seat.id)} />
              <SeatLabel
                seat={seat}
                note={typedClues(view, seat.id)
                  .map((clue) => text.quoted(clue.text))
                  .join(" ")}
              />
              <span class="box">{seat === picked && <Icon name="close" />}</span>
            </label>
          ))}
        </div>
      </div>
      <Footer>
        {children}
        {cast && picked === cast ? (
          <p class="aside" role="status">
            <strong>{vote.cast(cast.name)}</strong> {vote.canChange}
          </p>
        ) : (
          <Button look="danger" disabled={!picked} onTap={() => picked && onCast(picked.id)}>
            {picked ? vote.accuse(picked.name) : vote.choose}
          </Button>
        )}
      </Footer>
    </div>
  );
}
