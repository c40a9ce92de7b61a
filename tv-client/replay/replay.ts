import type Phaser from "phaser";
import type { Expression } from "../../common/art/expressions.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { arrive, pop, swing } from "../drawing/motion.ts";
import type { Frame } from "../drawing/picture.ts";
import { play } from "../sound/cues.ts";
import { hasWon } from "./record.ts";
import { replayRow, suitsColumns, type ReplayRow } from "./replay-row.ts";
import { beatsOf, inSpeakingOrder, standsOut, type Beat } from "./script.ts";

/** A beat that is older was missed, and is shown without fanfare. */
const FRESH_MS = 500;

function expressionOf(view: PartyView, { seat }: ReplayRow, beat: Beat | undefined): Expression {
  if (!beat || view.winner === "void") return "neutral";
  if (!beat.seatId) return !hasWon(view, seat) ? "sad" : standsOut(view, seat) ? "smug" : "happy";
  if (standsOut(view, seat)) return hasWon(view, seat) ? "smug" : "worried";
  return beat.isOdd ? "glare" : "look";
}

/** The match again, with the cards on the table: each clue lands in its player's row, and everyone turns to look. */
export class Replay {
  private readonly view: PartyView;
  private readonly rows: ReplayRow[];
  private readonly beats: Beat[];
  private played = 0;

  constructor(scene: Phaser.Scene, view: PartyView, places: Frame[]) {
    const placed = inSpeakingOrder(view).flatMap((seat, index) => {
      const place = places[index];
      return place ? [{ seat, place }] : [];
    });
    const inColumns = placed.every(({ seat, place }) => suitsColumns(view, seat, place));
    this.view = view;
    this.beats = beatsOf(view);
    this.rows = placed.map(({ seat, place }) => replayRow(scene, view, seat, place, inColumns));
    for (const row of this.rows) {
      for (const thing of [...row.clues, ...row.calls]) thing.setVisible(false);
      row.marquee.held = 0;
    }
  }

  /** Shows all that has come by `ms`. */
  playTo(ms: number): void {
    for (let beat = this.beats[this.played]; beat && beat.at <= ms; beat = this.beats[++this.played]) {
      const speaker = this.rows.find(({ seat }) => seat.id === beat.seatId);
      const isFresh = ms - beat.at < FRESH_MS;
      if (speaker) this.say(speaker, beat, isFresh);
      else this.finish(isFresh);
      for (const row of this.rows)
        row.face.express(expressionOf(this.view, row, beat)).lookAt(row === speaker ? undefined : speaker?.face.centre);
    }
  }

  private say({ clues, marquee, face }: ReplayRow, { nth, isOdd }: Beat, isFresh: boolean): void {
    const clue = clues[nth]?.setVisible(true) ?? null;
    marquee.held = nth;
    if (!isFresh) return;
    if (isOdd) arrive(clue, { scale: 2.2, angle: -8 }, { duration: 320, ease: "Bounce.Out" });
    else pop(clue);
    if (!face.scene.tweens.isTweening(face)) swing(face, { y: face.y - 9 }, { duration: 110 }, 1);
    play(isOdd ? "oddClue" : "clue", this.played / this.beats.length);
  }

  private finish(isFresh: boolean): void {
    this.rows.forEach(({ clues, calls, marquee }, index) => {
      marquee.held = null;
      for (const rest of [...clues, ...calls].filter(({ visible }) => !visible)) {
        rest.setVisible(true);
        if (isFresh) pop(rest, (index * 500) / this.rows.length);
      }
    });
    if (isFresh) play("deal");
  }
}
