import { batch, effect, signal, untracked } from "@preact/signals";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import type { Secret } from "../../common/protocol/view.ts";
import { cardState } from "../components/card.tsx";
import { actFor, forgetTaps, player, type Player } from "../session.ts";
import { errandFor, stillStands, type Errand, type ErrandKind } from "./errands.ts";
import { holderId, reading } from "./reading.ts";

// Whose hands a shared phone is in. It is never stored, so a reload finds the phone in nobody's.

/** Until it `isTaken`, the phone is on its way to them. */
export const errand = signal<(Errand & { isTaken: boolean }) | null>(null);
/** Whose finger a tap raises in talk. */
export const pointerId = signal("");

export function handTo({ view, people }: Player, seat: NamedSeat, kind: ErrandKind, isTaken = false): void {
  batch(() => {
    putAway();
    forgetTaps();
    errand.value = { ...errandFor(view, people, seat, kind), isTaken };
  });
}

/** Takes everything of the holder's off the page. */
export function putAway(): void {
  batch(() => {
    if (errand.peek()?.isTaken) forgetTaps();
    cardState.value = "hidden";
    errand.value = null;
  });
}

/** Whom a tap on the public screen speaks for. */
function spokesperson({ view, people, me }: Player): NamedSeat {
  const inPlay = people.filter((seat) => seat.inPlay);
  const byId = (id: string, seats = people): NamedSeat | undefined => seats.find((seat) => seat.id === id);
  const pointer = view.phase === "talk" ? (byId(pointerId.value, inPlay) ?? inPlay[0]) : undefined;
  return pointer ?? byId(view.speakerId) ?? byId(view.hostId) ?? inPlay[0] ?? me;
}

/** Field by field, so that one which is added later is emptied too. */
function emptied(secret: Secret): Secret {
  const blanks = Object.entries(secret).map(([name, value]) => [name, Array.isArray(value) ? [] : ""]);
  return { ...secret, ...Object.fromEntries(blanks), hidden: false };
}

/** The holder, or else one of the phone's people with no card, ballot or tip, so that no screen can show one. */
export function shownPlayer(phone: Player): Player {
  // So that whoever draws them does it again in another language.
  void reading.value;
  const holder = errand.value?.isTaken && phone.people.find(({ id }) => id === errand.value?.seatId);
  if (holder) return { ...phone, me: holder, sharedAs: "private" };
  const seat = spokesperson(phone);
  const secret = seat.secret && {
    ...emptied(seat.secret),
    may: seat.secret.may.filter((name) => name === "takeHost"),
  };
  return { ...phone, me: { ...seat, awaited: false, secret }, sharedAs: "public" };
}

// Not in a component: this runs before anything is drawn from the new state.
effect(() => {
  const [phone, present] = [player.value, errand.value];
  if (present && !(phone && stillStands(phone.view, phone.people, present))) untracked(putAway);
  actFor(phone && phone.people.length > 1 ? shownPlayer(phone).me.id : undefined);
});

effect(() => {
  holderId.value = errand.value?.isTaken ? errand.value.seatId : "";
});

document.addEventListener("visibilitychange", putAway);
addEventListener("pagehide", putAway);
