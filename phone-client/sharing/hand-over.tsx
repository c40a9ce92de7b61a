import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { partsOf } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { Spotlight } from "../../common/ui/figure.tsx";
import { IconButton } from "../../common/ui/icon.tsx";
import { Button } from "../components/button.tsx";
import { ClueChips } from "../components/clue-log.tsx";
import { Countdown } from "../components/countdown.tsx";
import { Footer } from "../components/footer.tsx";
import type { Player } from "../session.ts";
import { showSheet } from "../sheets/sheet.tsx";
import type { ErrandKind } from "./errands.ts";
import { Faces } from "./faces.tsx";
import { handTo, putAway } from "./hands.ts";
import { calledId } from "./reading.ts";

/** So that the last holder's second tap cannot open the next one's screen. */
const WAKE_MS = 600;

function Claim({ name, onTap }: { name: string; onTap: () => void }): JSX.Element {
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    // From the next frame, since a change of language runs this before the screen is drawn.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => (timer = setTimeout(setAwake, WAKE_MS, true)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, []);
  return (
    <Button atOnce disabled={!isAwake} onTap={onTap}>
      {text.sharing.iAm(name)}
    </Button>
  );
}

interface Props {
  player: Player;
  seat: NamedSeat;
  kind: ErrandKind;
}

/** It is drawn from what the whole room knows, so it is the same for every role. */
export function HandOver({ player, seat, kind }: Props): JSX.Element {
  const { view, people } = player;
  const { sharing } = text;
  const heading = useRef<HTMLHeadingElement>(null);
  // For a screen reader, which has just lost the button that it was on.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    calledId.value = seat.id;
    return () => (calledId.value = "");
  }, [seat.id]);
  const queue = people.filter(({ awaited, ready, voted }) => awaited || ready || voted);
  return (
    <div class="screen hand-over">
      <h1 ref={heading} tabIndex={-1}>
        {partsOf(sharing.passTo(seat.name)).map((part, index) => (index % 2 ? <bdi class="lit">{part}</bdi> : part))}
      </h1>
      <Spotlight character={seat.character}>
        <p class="placard" aria-hidden="true">
          {seat.name}
        </p>
        <Countdown view={view} />
      </Spotlight>
      <div class="panel">
        <p class="aside">{sharing.lookAway}</p>
        {view.phase === "clues" && !view.hasTv && <ClueChips view={view} />}
        {kind === "move" && (
          <div class="queue">
            {queue.length > 1 && (
              <Faces
                label={sharing.whoIsNext}
                seats={queue}
                chosenId={seat.id}
                isDone={({ awaited }) => !awaited}
                onChoose={(other) => handTo(player, other, kind)}
              />
            )}
            <IconButton icon="fingerprint" label={sharing.errandsTitle} onTap={() => showSheet("errands")} />
          </div>
        )}
      </div>
      <Footer>
        {kind !== "move" && (
          <Button look="plain" onTap={putAway}>
            {text.controls.cancel}
          </Button>
        )}
        <Claim name={seat.name} onTap={() => handTo(player, seat, kind, true)} />
      </Footer>
    </div>
  );
}
