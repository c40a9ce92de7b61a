import type { ComponentChildren, JSX } from "preact";
import { storyOf, type Story } from "../../common/present/story.ts";
import { Peek } from "../components/card.tsx";
import { Countdown } from "../components/countdown.tsx";
import { Footer } from "../components/footer.tsx";
import { HostShortcut } from "../components/host-shortcut.tsx";
import { Lineup } from "../components/lineup.tsx";
import { Title } from "../components/title.tsx";
import type { Player } from "../session.ts";

interface Props {
  player: Player;
  story?: Story;
  /** In place of the line-up. */
  children?: ComponentChildren;
}

/** Any moment of a match at which this phone has nothing to do. */
export function Waiting({ player, story = storyOf(player.view, !player.me.inPlay), children }: Props): JSX.Element {
  const { view } = player;
  return (
    <div class="screen">
      <div class="content">
        <Title {...story}>
          <Countdown view={view} />
        </Title>
        {children ?? <Lineup view={view} />}
      </div>
      <Footer>
        <HostShortcut player={player} />
        <Peek player={player} />
      </Footer>
    </div>
  );
}
