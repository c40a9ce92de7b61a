import type { JSX } from "preact";
import { armShapes, CAST, headShapes } from "../../common/art/cast.ts";
import type { Expression } from "../../common/art/expressions.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Avatar, Shapes } from "../../common/ui/figure.tsx";
import { SeatLabel, SeatName } from "../../common/ui/seat-row.tsx";
import { act } from "../session.ts";
import { cluesOf } from "./clue-log.tsx";
import { PowerTag } from "./twist.tsx";

/** Above this many players in play, photos would not fit a screen. */
const MOST_FOR_PHOTOS = 7;

export function pointersAt(view: PartyView, seatId: string): NamedSeat[] {
  return seatsOf(view, view.order).filter((seat) => seat.pointsAt === seatId);
}

/** From what the whole room can see, and never from a role. */
export function expressionOf(view: PartyView, seat: NamedSeat): Expression {
  const fingers = pointersAt(view, seat.id).length;
  if (!seat.connected) return "doze";
  if (fingers > 0) return fingers > 1 ? "worried" : "wide";
  return seat.pointsAt ? "glare" : "neutral";
}

/** How many point at a seat. */
export function Fingers({ view, seatId }: { view: PartyView; seatId: string }): JSX.Element | null {
  const names = pointersAt(view, seatId).map((seat) => seat.name);
  if (names.length === 0) return null;
  return (
    <span key={names.length} class="count fingers" role="img" aria-label={text.phoneNight.talk.pointedAtBy(names)}>
      {names.length}
    </span>
  );
}

interface Props {
  view: PartyView;
  seat: NamedSeat;
  isOwn?: true;
}

function Pointers({ view, seat }: Props): JSX.Element {
  return (
    <span class="pointers">
      {pointersAt(view, seat.id).map(({ id, character }) => (
        <span key={id}>
          <Avatar character={character} expression="glare" />
        </span>
      ))}
    </span>
  );
}

function Tags({ seat, isOwn }: Props): JSX.Element {
  return (
    <>
      {isOwn && <span class="tag-on"> {text.phoneNight.you}</span>}
      <PowerTag seat={seat} />
    </>
  );
}

function Photo(props: Props): JSX.Element {
  const { view, seat } = props;
  return (
    <>
      <span class="mugshot" style={{ background: CAST[seat.character].coat }}>
        <svg class="portrait" viewBox="-1 -1 34 33" preserveAspectRatio="xMidYMax" aria-hidden="true">
          <Shapes of={headShapes(seat.character, expressionOf(view, seat))} />
        </svg>
        <Pointers {...props} />
      </span>
      <SeatName seat={seat} tag={<Tags {...props} />} />
      <span class="note"> {cluesOf(view, seat.id)}</span>
      <Fingers view={view} seatId={seat.id} />
    </>
  );
}

function Line(props: Props): JSX.Element {
  const { view, seat } = props;
  const clues = cluesOf(view, seat.id);
  return (
    <>
      <SeatLabel seat={seat} expression={expressionOf(view, seat)} tag={<Tags {...props} />} note={clues} />
      <span class="suspicion">
        <Fingers view={view} seatId={seat.id} />
        <Pointers {...props} />
      </span>
    </>
  );
}

function Entry({ isPhoto, me, ...props }: Props & { isPhoto: boolean; me?: NamedSeat }): JSX.Element {
  const [look, content] = isPhoto ? ["photo", <Photo {...props} />] : ["row", <Line {...props} />];
  if (!me) return <li class={props.isOwn ? `${look} own` : look}>{content}</li>;
  const { id } = props.seat;
  const isTarget = me.pointsAt === id;
  return (
    <li class="tappable">
      <button
        type="button"
        class={isTarget ? `${look} chosen` : look}
        aria-pressed={isTarget}
        data-meaning={`${id} ${isTarget}`}
        onClick={() => act("point", { seatId: isTarget ? "" : id })}
      >
        {content}
        {isTarget && (
          <svg class="arm" viewBox="40 -38 130 68" aria-hidden="true">
            <Shapes of={armShapes(me.character)} />
          </svg>
        )}
      </button>
    </li>
  );
}

/** Everyone in play, with their clues of every round and who points at them. Given `me`, a tap points. */
export function Board({ view, me }: { view: PartyView; me?: NamedSeat }): JSX.Element {
  const hasPhotos = view.order.length <= MOST_FOR_PHOTOS;
  const others = seatsOf(view, view.order).filter((seat) => seat.id !== me?.id);
  return (
    <ul class={hasPhotos ? "board photos" : "board rows"} aria-label={text.phoneNight.talk.board}>
      {others.map((seat) => (
        <Entry key={seat.id} view={view} seat={seat} me={me} isPhoto={hasPhotos} />
      ))}
      {me && <Entry view={view} seat={me} isOwn isPhoto={hasPhotos && others.length % 2 === 1} />}
    </ul>
  );
}
