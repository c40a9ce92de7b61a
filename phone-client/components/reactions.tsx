import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reactionShapes } from "../../common/art/cast.ts";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { REACTIONS, type Character, type Reaction } from "../../common/protocol/vocabulary.ts";
import { Avatar, Shapes } from "../../common/ui/figure.tsx";
import { act, problem } from "../session.ts";

const FLOAT_MS = 2200;
const LANES = 5;

function Emoji({ reaction }: { reaction: Reaction }): JSX.Element {
  return (
    <svg class="emoji" viewBox="-2 -2 36 36" aria-hidden="true">
      <Shapes of={reactionShapes(reaction)} />
    </svg>
  );
}

async function react(reaction: Reaction): Promise<void> {
  await act("react", { reaction });
  // Drumming on one is no mistake.
  if (problem.value === "too-fast") problem.value = null;
}

export function Reactions({ view }: { view: PartyView }): JSX.Element | null {
  if (!view.guards.reactions) return null;
  return (
    <div class="reactions">
      {REACTIONS.map((reaction) => (
        <button type="button" aria-label={text.audience.reactions[reaction]} onClick={() => react(reaction)}>
          <Emoji reaction={reaction} />
        </button>
      ))}
    </div>
  );
}

interface Sent {
  reaction: Reaction;
  /** Missing for the audience's. */
  character?: Character;
}

function sentBetween(before: PartyView, view: PartyView): Sent[] {
  const byPlayers = Object.entries(view.seats).flatMap(([id, { reaction, reactions, character }]) =>
    reaction && reactions > (before.seats[id]?.reactions ?? 0) ? [{ reaction, character }] : [],
  );
  const isOnlookers = (reaction: Reaction): boolean =>
    view.audience.reactions[reaction] - before.audience.reactions[reaction] >
    byPlayers.filter((sent) => sent.reaction === reaction).length;
  return [...byPlayers, ...REACTIONS.filter(isOnlookers).map((reaction) => ({ reaction }))];
}

/** With no TV to show them, reactions float up every phone. */
export function FloatingReactions({ view }: { view: PartyView }): JSX.Element {
  const [floats, setFloats] = useState<(Sent & { serial: number })[]>([]);
  const last = useRef({ view, serial: 0 });
  useEffect(() => {
    const sent = view.hasTv ? [] : sentBetween(last.current.view, view);
    const fresh = sent.map((one, index) => Object.assign(one, { serial: last.current.serial + index }));
    last.current = { view, serial: last.current.serial + sent.length };
    if (fresh.length === 0) return;
    setFloats((shown) => [...shown, ...fresh].slice(-LANES));
    setTimeout(() => setFloats((shown) => shown.filter((one) => !fresh.includes(one))), FLOAT_MS);
  }, [view]);
  return (
    <div class="floats" aria-hidden="true">
      {floats.map(({ serial, reaction, character }) => (
        <div key={serial} style={{ left: `${(((serial * 2) % LANES) * 100) / LANES}%` }}>
          <Emoji reaction={reaction} />
          {character && <Avatar character={character} />}
        </div>
      ))}
    </div>
  );
}
