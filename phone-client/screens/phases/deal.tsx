import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { joined, storyOf } from "../../../common/present/story.ts";
import { text } from "../../../common/locales/text.ts";
import { Button } from "../../components/button.tsx";
import { CardFace, cardState, CardToggle, HOLD_TO_LOOK } from "../../components/card.tsx";
import { Avatar } from "../../../common/ui/figure.tsx";
import { Footer } from "../../components/footer.tsx";
import { HostShortcut } from "../../components/host-shortcut.tsx";
import { Icon } from "../../../common/ui/icon.tsx";
import { Title } from "../../components/title.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";

export default function Deal({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const hasLooked = useRef(false);
  if (!me.inPlay) return <Waiting player={player} />;

  const { card } = text.phone;
  const twist = view.twist && text.twists[view.twist];
  const isShown = cardState.value !== "hidden";
  hasLooked.current ||= isShown;
  return (
    <div class="screen">
      <div class="content">
        <Title headline={card.title} detail={twist ? joined(twist.name, twist.pitch) : card.keepHidden} />
        {!view.hasTv && <p class="remark">{text.split(view.split)}</p>}
        <div class={isShown ? "folder open" : "folder"}>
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
      </div>
      <Footer>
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
