import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { nameOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { act, type Player } from "../session.ts";
import { Button } from "./button.tsx";

interface Held {
  seatId: string;
  name: string;
  clue: string;
}

function heldIn(view: PartyView): Held[] {
  const { heldIds = [], heldTexts = [] } = view.seats[view.hostId]?.secret ?? {};
  return heldIds.map((seatId, index) => ({ seatId, name: nameOf(view, seatId), clue: heldTexts[index] ?? "" }));
}

function Words({ name, clue }: Held): JSX.Element {
  return (
    <span>
      <bdi>{name}</bdi> <bdi class="held-clue">{text.quoted(clue)}</bdi>
    </span>
  );
}

function OneClue({ held }: { held: Held }): JSX.Element {
  return (
    <>
      <p>
        <Words {...held} />
      </p>
      <Button look="danger" onTap={() => act("approve", { struck: [held.seatId] })}>
        {text.classroom.strike}
      </Button>
      <Button look="quiet" onTap={() => act("approve", {})}>
        {text.classroom.show}
      </Button>
    </>
  );
}

/** Clues that were written at once are answered together. */
function ManyClues({ all }: { all: Held[] }): JSX.Element {
  const [struck, setStruck] = useState<string[]>([]);
  const labels = text.classroom;
  const flip = (id: string): void =>
    setStruck(struck.includes(id) ? struck.filter((one) => one !== id) : [...struck, id]);
  return (
    <>
      <ul>
        {all.map((held) => (
          <li key={held.seatId}>
            <button type="button" aria-pressed={struck.includes(held.seatId)} onClick={() => flip(held.seatId)}>
              <Words {...held} /> <b>{labels.strike}</b>
            </button>
          </li>
        ))}
      </ul>
      <Button look="quiet" onTap={() => act("approve", { struck })}>
        {struck.length > 0 ? labels.showRest : labels.showAll}
      </Button>
    </>
  );
}

/** The clues that wait for this phone's host to read them. */
export function HeldClues({ player: { view } }: { player: Player }): JSX.Element | null {
  const all = heldIn(view);
  const [first, second] = all;
  if (!first) return null;
  return (
    <div key={view.step} class="banner asks held-clues">
      {second ? <ManyClues all={all} /> : <OneClue held={first} />}
    </div>
  );
}
