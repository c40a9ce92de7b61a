import type { Outcome } from "../../common/protocol/refusals.ts";
import { changePlayer } from "../rules/match.ts";
import { withoutBallotOf } from "../rules/phases/vote.ts";
import { onDevice, seatsSharingWith } from "./devices.ts";
import { isByStandIn } from "./hosting.ts";
import { announce } from "./notices.ts";
import { liveMatch, seatIn, type Party } from "./party.ts";
import type { Context } from "./world.ts";

// A guest in another browser asks for their empty seat, and the host answers.

type SeatRequest = Party["requests"][number];

export function withoutRequests(party: Party, isOver: (request: SeatRequest) => boolean): Party {
  return party.requests.some(isOver)
    ? { ...party, requests: party.requests.filter((request) => !isOver(request)) }
    : party;
}

/** A later request takes the place of an earlier one under a new id, so the host never approves one unseen. */
export function askForSeat(party: Party, seatId: string, deviceId: string): Party {
  const idsMade = party.idsMade + 1;
  const others = party.requests.filter((request) => request.seatId !== seatId);
  return { ...party, idsMade, requests: [...others, { id: `r${idsMade}`, seatId, deviceId }] };
}

export function withdrawRequest(party: Party, deviceId: string): Party {
  return withoutRequests(party, (request) => request.deviceId === deviceId);
}

export function answerRequest(party: Party, requestId: string, approved: boolean, context: Context): Outcome<Party> {
  const request = party.requests.find(({ id }) => id === requestId);
  if (!request) return "no-such-request";
  const { seatId, deviceId } = request;
  const answered = withoutRequests(party, (other) => other === request);
  if (!approved) return answered;

  // A phone's owner brings their guests along.
  const seatIds = seatIn(party, seatId)?.guest ? [seatId] : seatsSharingWith(party, seatId);
  const seats = answered.seats.map((seat) =>
    seatIds.includes(seat.id) ? onDevice(seat, deviceId, seat.id !== seatId) : seat,
  );
  const moved = announce({ ...answered, seats }, { kind: "gave-seat-back", seatId }, context);
  const live = liveMatch(party);
  // Any player can become a stand-in, and could be letting in a second browser of their own.
  const sealed = isByStandIn(party, context);
  const isRightfulHost = !sealed && seatIn(party, seatId)?.deviceId === party.standingInFor;
  return {
    ...moved,
    ...(live && {
      match: seatIds.reduce(
        (match, id) => changePlayer(sealed ? withoutBallotOf(match, id) : match, id, { sealed }),
        live,
      ),
    }),
    ...(isRightfulHost && { standingInFor: deviceId }),
  };
}
