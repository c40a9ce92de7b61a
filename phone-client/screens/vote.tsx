import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { storyOf } from "../../common/locales/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, typedClues } from "../../common/protocol/read-view.ts";
import { Button } from "../components/button.tsx";
import { Peek } from "../components/card.tsx";
import { Footer } from "../components/footer.tsx";
import { HostShortcut } from "../components/host-shortcut.tsx";
import { Icon } from "../components/icon.tsx";
import { SeatLabel } from "../components/seat-row.tsx";
import { Title } from "../components/title.tsx";
import { act, type Table } from "../session.ts";
import { Waiting } from "./waiting.tsx";

export function Vote({ table }: { table: Table }): JSX.Element {
  const { view, me } = table;
  const [pickedId, setPickedId] = useState("");
  if (!me.inPlay) return <Waiting table={table} />;

  const { vote } = text.phone;
  const story = storyOf(view);
  const suspects = seatsOf(view, view.candidates).filter((seat) => seat.id !== me.id);
  const cast = suspects.find((seat) => seat.id === me.secret?.vote);
  const picked = suspects.find((seat) => seat.id === pickedId) ?? cast;
  return (
    <div class="screen">
      <div class="content">
        <Title headline={story.headline} detail={cast ? story.detail : vote.secret} />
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
        {cast && <HostShortcut table={table} />}
        <Peek table={table} />
        {cast && picked === cast ? (
          <p class="aside" role="status">
            <strong>{vote.cast(cast.name)}</strong> {vote.canChange}
          </p>
        ) : (
          <Button look="danger" disabled={!picked} onTap={() => picked && act("vote", { seatId: picked.id })}>
            {picked ? vote.accuse(picked.name) : vote.choose}
          </Button>
        )}
      </Footer>
    </div>
  );
}
