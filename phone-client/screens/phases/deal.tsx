import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { joined, storyOf } from "../../../common/present/story.ts";
import { text } from "../../../common/locales/text.ts";
import { Button } from "../../components/button.tsx";
import { cardState } from "../../components/card.tsx";
import { Folder } from "../../components/folder.tsx";
import { Footer } from "../../components/footer.tsx";
import { HostShortcut } from "../../components/host-shortcut.tsx";
import { Title } from "../../components/title.tsx";
import { UnknownWord } from "../../components/unknown-word.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";

export default function Deal({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const hasLooked = useRef(false);
  if (!me.inPlay) return <Waiting player={player} />;

  const { card } = text.phone;
  const twist = view.twist && text.twists[view.twist];
  hasLooked.current ||= cardState.value !== "hidden";
  return (
    <div class="screen">
      <div class="content">
        <Title headline={card.title} detail={twist ? joined(twist.name, twist.pitch) : card.keepHidden} />
        {!view.hasTv && <p class="remark">{text.split(view.split)}</p>}
        <Folder player={player} />
      </div>
      <Footer>
        <UnknownWord player={player} />
        {!me.awaited ? (
          <>
            <p class="aside">{storyOf(view).detail}</p>
            <HostShortcut player={player} />
          </>
        ) : (
          <Button look={hasLooked.current ? "primary" : "quiet"} onTap={() => act("ready", {})}>
            {card.ready}
          </Button>
        )}
      </Footer>
    </div>
  );
}
