import type { ComponentChildren, JSX } from "preact";
import { storyOf, type Story } from "../../common/present/story.ts";
import { Countdown } from "../components/countdown.tsx";
import { Footer } from "../components/footer.tsx";
import { HostShortcut } from "../components/host-shortcut.tsx";
import { Scene } from "../components/scene.tsx";
import { Sidelines } from "../components/sidelines.tsx";
import { Title } from "../components/title.tsx";
import { UnknownWord } from "../components/unknown-word.tsx";
import type { Player } from "../session.ts";

interface Props {
  player: Player;
  story?: Story;
  /** For the footer, in place of the offer of a new card. */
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
        <Scene view={view} />
      </div>
      <Footer>
        <HostShortcut player={player} />
        {children ?? <UnknownWord player={player} />}
        <Sidelines player={player} />
      </Footer>
    </div>
  );
}
