import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { costumeOf, type Part } from "./part.ts";

/** What a twist makes of a close-up. A Lover is `smitten`, and their partner then goes out in `heartbreak`. */
export type Show = "plain" | "ruling" | "smitten" | "heartbreak" | "vow" | "revenge" | "jest";

export function showOf(view: PartyView): Show {
  const seat = view.seats[view.accusedId];
  if (view.moment === "accused")
    return view.twist === "judge" && view.tied.length > 0 && !view.revote ? "ruling" : "plain";
  if (!seat || view.moment !== "unmask") return "plain";
  if (seat.outBy === "judge") return "ruling";
  if (seat.outBy === "lover") return "heartbreak";
  if (seat.outBy === "avenger") return "revenge";
  if (seat.jested) return "jest";
  if (seat.power === "avenger") return "vow";
  const lovers = seatsOf(view, view.lineup).filter(({ power }) => power === "lover");
  // A partner who has already left is not coming.
  return seat.power === "lover" && lovers.length === 1 ? "smitten" : "plain";
}

const COMPANIONS: Partial<Record<Show, NamedSeat["power"]>> = {
  ruling: "judge",
  heartbreak: "lover",
  revenge: "avenger",
};

/** Whoever has brought this on the accused, and shares the stage with them. */
export function companionOf(view: PartyView): NamedSeat | undefined {
  const power = COMPANIONS[showOf(view)];
  return seatsOf(view, view.lineup).find((seat) => seat.power === power && seat.id !== view.accusedId);
}

function accusedPart(view: PartyView, seat: NamedSeat): Part {
  const watches = companionOf(view)?.id;
  const shows: Partial<Record<Show, Part>> = {
    smitten: { mood: "out", expression: "worried" },
    heartbreak: { mood: "weeping", watches },
    vow: { mood: "still", expression: "glare" },
    revenge: { mood: "nervous", expression: "wide", watches },
    jest: { mood: "cheering" },
  };
  const show = shows[showOf(view)];
  if (show) return show;
  if (view.moment === "verdict") return { mood: view.guess.verdict === "right" ? "cheering" : "out" };
  if (view.moment === "accused") return { mood: "nervous", watches };
  if (seat.side === "table") return { mood: "out" };
  return { mood: "nervous", expression: view.moment === "unmask" ? "wide" : "worried" };
}

function companionPart(view: PartyView): Part {
  const [show, watches] = [showOf(view), view.accusedId];
  if (show === "heartbreak") return { mood: "weeping", watches };
  if (show === "revenge") return { mood: "still", expression: "glare", watches, points: watches };
  const wasWrong = view.seats[watches]?.side === "table";
  return wasWrong
    ? { mood: "nervous" }
    : { mood: "still", expression: view.moment === "unmask" ? "smug" : "glare", watches };
}

function onlookerPart(view: PartyView, seat: NamedSeat): Part {
  const [show, watches] = [showOf(view), view.accusedId];
  const accuses = view.ballots.some(({ voterId, suspectId }) => voterId === seat.id && suspectId === watches);
  const points = accuses ? watches : undefined;
  if (view.moment === "accused") return { expression: accuses ? "glare" : "look", watches, points };
  if (view.moment === "verdict")
    return view.guess.verdict === "right" ? { expression: "wide", watches } : { expression: "happy" };
  if (view.moment !== "unmask") return { expression: "worried", watches };
  if (show === "jest") return { expression: "glare", watches };
  if (show !== "plain" && show !== "ruling") return { expression: show === "heartbreak" ? "sad" : "wide", watches };
  if (view.seats[watches]?.side === "odd") return { expression: accuses ? "smug" : "wide", watches, points };
  // Whoever accused an innocent looks anywhere else.
  return accuses ? { expression: "worried" } : { expression: "sad", watches };
}

/** While one suspect is accused, unmasked, and perhaps guesses. */
export function closeUpPart(view: PartyView, seat: NamedSeat): Part {
  const costume = costumeOf(view, seat);
  if (seat.id === view.accusedId) {
    // A ghost rises only once the close-up is over, and a Lover's heart is on the wall.
    const isWorn = costume !== "ghost" && costume !== "lover";
    return { ...accusedPart(view, seat), light: "lit", costume: isWorn ? costume : undefined };
  }
  if (seat.id === companionOf(view)?.id)
    return { ...companionPart(view), costume: costume === "lover" ? undefined : costume };
  return { ...onlookerPart(view, seat), light: "dim", mood: "still", costume };
}
