import { effect, signal, untracked } from "@preact/signals";
import type { PartyView } from "../../common/protocol/view.ts";
import { act, player, problem, send, type Player } from "../session.ts";
import { BATCH_MS, LineSender } from "./line-sender.ts";
import { Pen } from "./pen.ts";

export type PenState = Pick<Pen, "shown" | "used" | "isHeld" | "hasMissed">;

const stateOf = ({ shown, used, isHeld, hasMissed }: Pen): PenState => ({ shown, used, isHeld, hasMissed });
const lineOnServer = ({ strokes }: PartyView): number[] => strokes[strokes.length - 1]?.points ?? [];

/** A turn of one of this phone's people. It outlasts the pad, which a look at a card or a new language takes down. */
export class Turn {
  private readonly pen = new Pen();
  readonly state = signal(stateOf(this.pen));
  readonly isFinishing = signal(false);
  readonly name: string;
  private phone: Player;
  private isHandedIn = false;
  private readonly sender: LineSender;
  private readonly timer = setInterval(() => this.beat(), BATCH_MS);

  constructor(name: string, phone: Player) {
    this.name = name;
    this.phone = phone;
    const { speakerId } = phone.view;
    this.sender = new LineSender(this.pen, (batch) => send("draw", batch, speakerId));
    this.sender.beat(lineOnServer(phone.view));
    this.state.value = stateOf(this.pen);
  }

  /** Drawing goes on while the link is down, and is sent when it is back. */
  draw(change: (pen: Pen) => void): void {
    if (this.phone.view.paused || this.isFinishing.peek()) return;
    change(this.pen);
    this.state.value = stateOf(this.pen);
  }

  /** Ends the turn once the server has all of the line. */
  finish(): void {
    this.draw((pen) => pen.lift());
    this.isFinishing.value = true;
  }

  follow(phone: Player): void {
    if (phone.view.paused) this.draw((pen) => pen.lift());
    if (!phone.isLive) this.sender.linkLost();
    this.phone = phone;
  }

  end(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    if (this.isHandedIn) return;
    const { view, isLive } = this.phone;
    const { wipes, used } = this.pen;
    const obstacle = !isLive ? "not-sent" : view.paused && "paused";
    const refusal = obstacle ? this.isFinishing.peek() && obstacle : this.sender.beat(lineOnServer(view));
    if (wipes !== this.pen.wipes || used !== this.pen.used) this.state.value = stateOf(this.pen);
    if (refusal) problem.value = refusal;
    if (refusal) this.isFinishing.value = false;
    else if (this.isFinishing.peek() && this.sender.isDelivered) void this.handIn();
  }

  /** The pad stays shut meanwhile: on a slow link, a second tap or a last stroke would come too late and be refused. */
  private async handIn(): Promise<void> {
    this.isHandedIn = true;
    if (await act("clue", {}, this.phone.view.speakerId)) return;
    this.isHandedIn = this.isFinishing.value = false;
  }
}

export const ownTurn = signal<Turn | null>(null);

function follow(phone: Player | null): void {
  const { code, step, phase, speakerId, strokes = [] } = phone?.view ?? {};
  const isOurs = phase === "clues" && strokes.length > 0 && phone?.people.some(({ id }) => id === speakerId);
  const name = isOurs ? `${code} ${step}` : undefined;
  if (ownTurn.value?.name !== name) {
    ownTurn.value?.end();
    ownTurn.value = phone && name ? new Turn(name, phone) : null;
  }
  if (phone) ownTurn.value?.follow(phone);
}

// Not in a component: no batch may go out between the end of a turn and the next paint.
effect(() => {
  const phone = player.value;
  untracked(() => follow(phone));
});
