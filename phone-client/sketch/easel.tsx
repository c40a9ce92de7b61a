import type { ComponentChildren, JSX, Ref } from "preact";
import { text } from "../../common/locales/text.ts";
import { publicWordsFor } from "../../common/present/reader.ts";
import { joined } from "../../common/present/story.ts";
import { nameOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, Phase, StrokeView } from "../../common/protocol/view.ts";
import { Avatar } from "../../common/ui/figure.tsx";
import { Badge, Layer, Lines } from "./lines.tsx";

const ABOVE_SUSPECTS = new Set<Phase>(["talk", "vote", "fingers", "choice"]);

/** While someone has the pen, theirs is the last. */
export function finishedStrokes({ strokes, clues }: PartyView): StrokeView[] {
  return strokes.slice(0, clues.length).filter(({ points }) => points.length > 0);
}

export function FinishedLines({ view, pickedId }: { view: PartyView; pickedId: string }): JSX.Element {
  const [strokes, picked] = [finishedStrokes(view), view.seats[pickedId]];
  const theirs = strokes.filter(({ seatId }) => seatId === pickedId);
  return (
    <Layer>
      <Lines view={view} strokes={strokes} pickedId={pickedId} />
      {picked && theirs.map(({ points }) => <Badge points={points} character={picked.character} />)}
    </Layer>
  );
}

interface Props {
  view: PartyView;
  /** Whose lines are picked out, or "". */
  pickedId: string;
  onPick: (seatId: string) => void;
  paper?: Ref<HTMLDivElement>;
  /** The sheet's layers. */
  children: ComponentChildren;
}

function Tray({ view, pickedId, onPick }: Props): JSX.Element {
  return (
    <div class="tray" role="group" aria-label={text.sketch.pickOut}>
      {seatsOf(view, view.lineup).map(({ id, name, character, connected }) => (
        <button
          key={id}
          type="button"
          class={id === view.speakerId ? "has-pen" : undefined}
          data-at-once
          aria-label={text.sketch.linesOf(name)}
          aria-pressed={id === pickedId}
          onClick={() => onPick(id === pickedId ? "" : id)}
        >
          <Avatar character={character} expression={connected ? "neutral" : "doze"} />
          <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  );
}

/** The sheet, with its category above and its artists below. */
export function Easel(props: Props): JSX.Element {
  const { view, pickedId, paper, children } = props;
  // A seat has it in its own language.
  const category = publicWordsFor(view)?.category || view.category;
  const picked = pickedId && text.sketch.linesOf(nameOf(view, pickedId));
  return (
    <div class={ABOVE_SUSPECTS.has(view.phase) ? "easel low" : "easel"}>
      <p class="sign" dir="auto">
        {picked || category}
      </p>
      <div
        ref={paper}
        class="drawing"
        role="img"
        aria-label={joined(text.sketch.described(finishedStrokes(view).length), picked)}
      >
        {children}
      </div>
      <Tray {...props} />
    </div>
  );
}
