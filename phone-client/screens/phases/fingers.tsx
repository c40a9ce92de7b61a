import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../../common/locales/text.ts";
import { countDownControl, declareControl, openVoteStage, withTickFlipped } from "../../../common/present/open-vote.ts";
import { storyOf } from "../../../common/present/story.ts";
import { seatsOf } from "../../../common/protocol/read-view.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { Icon } from "../../../common/ui/icon.tsx";
import { SeatLabel } from "../../../common/ui/seat-row.tsx";
import { TableQuestion } from "../../components/answers.tsx";
import { Button } from "../../components/button.tsx";
import { cluesOf } from "../../components/clue-log.tsx";
import { ControlButton } from "../../components/confirm.tsx";
import { Footer } from "../../components/footer.tsx";
import { Title } from "../../components/title.tsx";
import { PowerTag } from "../../components/twist.tsx";
import type { Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";
import { Drawing } from "../../sketch/load.tsx";

/** The host ticks who had most fingers, or who tied. */
function Declare({ view }: { view: PartyView }): JSX.Element {
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const { whoHadMost, tickAdvice, tickFirst } = text.ways;
  const declare = declareControl(view, tickedIds);
  return (
    <div class="screen">
      <div class="content">
        <Title headline={whoHadMost} detail={tickAdvice} />
        <TableQuestion view={view} />
        <Drawing view={view} />
        <div class="rows" role="group" aria-label={tickAdvice}>
          {seatsOf(view, view.candidates).map((seat) => {
            const isTicked = tickedIds.includes(seat.id);
            const flip = (): void => setTickedIds((ids) => withTickFlipped(ids, seat.id));
            return (
              <label key={seat.id} class={isTicked ? "row chosen" : "row"}>
                <input type="checkbox" checked={isTicked} onChange={flip} />
                <SeatLabel seat={seat} tag={<PowerTag seat={seat} />} note={cluesOf(view, seat.id)} />
                <span class="box">{isTicked && <Icon name="close" />}</span>
              </label>
            );
          })}
        </div>
      </div>
      <Footer>
        {declare ? (
          <ControlButton control={declare} look="primary" />
        ) : (
          <>
            <ControlButton control={countDownControl(view)} look="plain" />
            <Button disabled>{tickFirst}</Button>
          </>
        )}
      </Footer>
    </div>
  );
}

export default function Fingers({ player }: { player: Player }): JSX.Element {
  const { view, me, isHost } = player;
  if (isHost && openVoteStage(view) === "entering") return <Declare view={view} />;
  return <Waiting player={player} story={storyOf(view, !me.inPlay && view.twist !== "ghosts")} />;
}
