import type { JSX } from "preact";
import { hostControls } from "../../../common/present/host-controls.ts";
import { joined, storyOf } from "../../../common/present/story.ts";
import { text } from "../../../common/locales/text.ts";
import { nameOf } from "../../../common/protocol/read-view.ts";
import { Avatar } from "../../../common/ui/figure.tsx";
import { ControlButton } from "../../components/confirm.tsx";
import { Footer } from "../../components/footer.tsx";
import { Start } from "../../components/start.tsx";
import { Awards, Leaderboard, MatchStory, Words } from "../../components/summary.tsx";
import { Title } from "../../components/title.tsx";
import type { Player } from "../../session.ts";
import { SheetLink } from "../../sheets/sheet.tsx";

export default function Result({ player }: { player: Player }): JSX.Element {
  const { view, me, isHost } = player;
  const { result } = text.phone;
  const hasOutcome = !view.podium && view.winner !== "void" && view.lineup.includes(me.id);
  const otherControls = isHost ? hostControls(view).filter(({ name }) => name !== "start" && name !== "pause") : [];
  return (
    <div class="screen">
      <div class="content">
        <Title {...storyOf(view)} />
        {hasOutcome && (
          <p class={me.gained > 0 ? "outcome won" : "outcome"}>
            <Avatar character={me.character} />
            {me.gained > 0 ? result.youScored : result.noPoint}
          </p>
        )}
        {view.podium ? <Awards view={view} /> : <Words view={view} />}
        {isHost && <SheetLink to="setup" label={text.pages.setup} />}
        {otherControls.map((control) => (
          <ControlButton key={control.id} control={control} />
        ))}
        <Leaderboard view={view} ownId={me.id} />
        {!view.podium && <MatchStory view={view} />}
      </div>
      <Footer>
        <p class="aside">
          {joined(
            result.next(text.games[view.settings.game].name),
            !isHost && result.hostDeals(nameOf(view, view.hostId)),
          )}
        </p>
        {isHost ? (
          <Start view={view} />
        ) : (
          view.cannotStart === "too-many-players" && <p class="aside">{text.problems[view.cannotStart]}</p>
        )}
      </Footer>
    </div>
  );
}
