import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { joined } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { isBetweenMatches, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import { IconButton } from "../components/icon.tsx";
import { SeatLabel } from "../components/seat-row.tsx";
import { AddBot } from "../components/start.tsx";
import { act, type Player } from "../session.ts";
import { Confirmed } from "./confirm.tsx";

function Manage({ seat: { id: seatId, name, bot } }: { seat: NamedSeat }): JSX.Element {
  const labels = text.phone.seats;
  if (bot) return <Confirmed label={labels.remove(name)} onConfirm={() => act("remove", { seatId })} />;
  return (
    <>
      <Confirmed label={labels.makeHost(name)} onConfirm={() => act("makeHost", { seatId })} />
      <Confirmed
        label={labels.remove(name)}
        warning={labels.removeWarning}
        onConfirm={() => act("remove", { seatId, mayReturn: true })}
      />
      <Confirmed label={labels.ban(name)} warning={labels.banWarning} onConfirm={() => act("remove", { seatId })} />
    </>
  );
}

export function Seats({ player: { view, me } }: { player: Player }): JSX.Element {
  const [managedId, setManagedId] = useState("");
  const labels = text.phone.seats;
  const canOrder = isBetweenMatches(view);
  function move(id: string, to: number): unknown {
    const seatIds = view.seatOrder.filter((other) => other !== id);
    seatIds.splice(to, 0, id);
    return act("orderSeats", { seatIds });
  }
  return (
    <>
      {canOrder && <p class="detail">{labels.help}</p>}
      <ol class="rows">
        {seatsOf(view, view.seatOrder).map((seat, index, all) => (
          <li key={seat.id} class="rows">
            <div class="row tight">
              <SeatLabel
                seat={seat}
                note={joined(seat.id === view.hostId && text.host, !seat.connected && text.away)}
              />
              {canOrder && (
                <IconButton
                  icon="up"
                  label={labels.moveUp(seat.name)}
                  disabled={index === 0}
                  onTap={() => move(seat.id, index - 1)}
                />
              )}
              {canOrder && (
                <IconButton
                  icon="down"
                  label={labels.moveDown(seat.name)}
                  disabled={index === all.length - 1}
                  onTap={() => move(seat.id, index + 1)}
                />
              )}
              <IconButton
                icon="more"
                label={labels.manage(seat.name)}
                disabled={seat.id === me.id}
                onTap={() => setManagedId(managedId === seat.id ? "" : seat.id)}
              />
            </div>
            {managedId === seat.id && <Manage seat={seat} />}
          </li>
        ))}
      </ol>
      {canOrder && <AddBot />}
    </>
  );
}
