import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { mediumOf } from "../../common/protocol/read-view.ts";
import { Avatar } from "../../common/ui/figure.tsx";
import { Icon } from "../../common/ui/icon.tsx";
import type { Player } from "../session.ts";
import { CardFace, cardState, CardToggle, HOLD_TO_LOOK } from "./card.tsx";
import { hasPictures } from "./picture.tsx";

/** The card in its folder, and the button that opens it. */
export function Folder({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const room = hasPictures(view) || mediumOf(view) === "answers" ? (view.twist ? " tall tallest" : " tall") : "";
  const { card } = text.phone;
  return (
    <>
      <div class={`folder${room}${cardState.value === "hidden" ? "" : " open"}`}>
        <CardFace player={player} />
        <div class="cover" aria-hidden="true">
          <p class="stamp">{card.topSecret}</p>
          <p class="tag">
            <Avatar character={me.character} />
            {card.file(me.name)}
          </p>
        </div>
      </div>
      <div class="thumb">
        <button class="hold" data-at-once {...HOLD_TO_LOOK}>
          <Icon name="fingerprint" />
          {cardState.value === "held" ? card.letGo : card.hold}
        </button>
        <CardToggle />
      </div>
    </>
  );
}
