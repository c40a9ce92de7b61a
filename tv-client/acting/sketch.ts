import { text } from "../../common/locales/text.ts";
import { nextSpeakerId, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { expressionOf } from "../board/evidence.ts";
import { targetOf, type Pointing } from "../board/suspicion.ts";
import type { Part } from "./part.ts";
import { roundPart } from "./round.ts";

/** What a part may watch or point at, besides a seat. */
export const EASEL = "easel";

/** On the bench while someone else draws. */
export function watchingPart(view: PartyView, seat: NamedSeat): Part {
  const part = roundPart(view, seat);
  const isNext = seat.connected && seat.id === nextSpeakerId(view);
  return { ...part, watches: EASEL, tag: isNext ? { word: text.upNext, look: "amber" } : part.tag };
}

export function talkPart(view: PartyView, seat: NamedSeat, all: Pointing[], lampId: string): Part {
  const part = roundPart(view, seat);
  if (!seat.inPlay || !seat.connected) return part;
  const points = targetOf(all, seat.id) || undefined;
  return {
    ...part,
    ...(seat.id === lampId && { light: "lit", mood: "nervous" }),
    expression: expressionOf(seat, all, lampId),
    points,
    watches: points ?? EASEL,
  };
}

/** `beat` is that of an open vote's count. */
export function votePart(view: PartyView, seat: NamedSeat, beat: number | undefined): Part {
  const part = roundPart(view, seat);
  if (beat !== undefined && seat.inPlay)
    return { ...part, watches: EASEL, ...(beat > 0 ? { expression: "wide" } : { expression: "glare", points: EASEL }) };
  return { ...part, watches: part.watches || EASEL, tag: seat.voted ? { word: text.voted, look: "amber" } : part.tag };
}
