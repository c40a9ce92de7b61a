import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { Button } from "../components/button.tsx";
import { Folder } from "../components/folder.tsx";
import { Footer } from "../components/footer.tsx";
import { Title } from "../components/title.tsx";
import { UnknownWord } from "../components/unknown-word.tsx";
import { Answering } from "../screens/answering.tsx";
import { Cells } from "../screens/cells.tsx";
import { OwnScreen } from "../screens/phase-screen.tsx";
import { useTitleCard } from "../screens/title-card.tsx";
import { Waiting } from "../screens/waiting.tsx";
import type { Player } from "../session.ts";
import { errandsOpenTo, owingAMove, type ErrandKind } from "./errands.ts";
import { HandOver } from "./hand-over.tsx";
import { errand, handTo, putAway } from "./hands.ts";
import { SharedTalk, SpokenTurn } from "./in-the-open.tsx";

function AnotherLook({ player }: { player: Player }): JSX.Element {
  return (
    <div class="screen">
      <div class="content">
        <Title headline={text.phone.card.title} />
        <Folder player={player} />
      </div>
      <Footer>
        <UnknownWord player={player} />
        <Button onTap={putAway}>{text.phone.card.ready}</Button>
      </Footer>
    </div>
  );
}

/** The same answer again changes nothing on the server, so nothing else would end the errand. */
function AnotherAnswer({ player }: { player: Player }): JSX.Element {
  const asked = errand.value;
  return <Answering player={player} onDone={() => errand.value === asked && putAway()} />;
}

const PRIVATE_SCREENS: Record<ErrandKind, typeof OwnScreen> = {
  move: OwnScreen,
  vote: OwnScreen,
  answer: AnotherAnswer,
  tip: Cells,
  card: AnotherLook,
};

function PublicScreen({ player }: { player: Player }): JSX.Element {
  const { view, me, people } = player;
  if (view.phase === "talk" && me.inPlay) return <SharedTalk player={player} />;
  if (view.phase === "clues" && view.strokes.length === 0 && people.some((seat) => seat.awaited))
    return <SpokenTurn player={player} />;
  return view.phase === "deal" ? <Waiting player={player} /> : <OwnScreen player={player} />;
}

/** Nothing waits for a tip, so nothing else would send the phone to the cells. */
function TipOffer({ player }: { player: Player }): JSX.Element | null {
  const { view, people } = player;
  const seat = people.find((person) => errandsOpenTo(view, person).includes("tip") && !person.secret?.tip);
  if (!seat) return null;
  return (
    <div class="tip-offer">
      <Button look="quiet" onTap={() => handTo(player, seat, "tip")}>
        {text.sharing.tipOffer(seat.name)}
      </Button>
    </div>
  );
}

/** A hand-over, its holder's own screen, or what the whole room may see. `screen` names the last of these. */
export function SharedScreen({ player, screen }: { player: Player; screen: string }): JSX.Element {
  const { view, people } = player;
  const titleCard = useTitleCard(view, text.phoneNight.carryOn);
  const { kind = "move", seatId, isTaken } = errand.value ?? {};
  const seat = people.find(({ id }) => id === seatId) ?? owingAMove(view, people)[0];
  const key = `${seat?.id} ${kind} ${isTaken ?? false}`;
  useLayoutEffect(() => void window.scrollTo(0, 0), [key]);
  const Private = PRIVATE_SCREENS[kind];
  if (player.sharedAs === "private") return <Private key={key} player={player} />;
  if (titleCard && !people.some(({ ready }) => ready)) return titleCard;
  return (
    <>
      {kind === "move" && <TipOffer player={player} />}
      {seat ? (
        <HandOver key={`${key} ${screen}`} player={player} seat={seat} kind={kind} />
      ) : (
        <PublicScreen key={screen} player={player} />
      )}
    </>
  );
}
