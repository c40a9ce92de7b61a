import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { text } from "../../common/locales/text.ts";
import { wordingOf } from "../../common/present/wording.ts";
import { resultWord, type ResultWord } from "../../common/present/words.ts";
import { nameOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import type { Frame } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { indexCard, LEAD_HEIGHT } from "./index-card.ts";
import { pictureWord } from "./picture-word.ts";
import { stamp, STAMP_GREEN } from "./stamp.ts";

export interface Note {
  lead: string;
  words: string;
  colour?: string;
  /** Shown in place of `words` if it has a picture. */
  word?: ResultWord;
  verdict?: PartyView["guess"]["verdict"];
}

const STAMP_WIDTH = 140;

/** The words, the guess, and whoever won by themselves. */
export function notesOf(view: PartyView): Note[] {
  const { guess, word, twin, ending } = view;
  const { wordWas, twinWas } = wordingOf(view);
  const players = seatsOf(view, view.lineup);
  const callers = players.filter((seat) => seat.gained > 0).map((seat) => seat.name);
  const notes: (Note | "" | false)[] = [
    {
      lead: ending === "paranoia" ? text.evidence.nobodyHad : wordWas,
      words: word,
      word: resultWord(view, "word"),
    },
    twin && { lead: twinWas, words: twin, word: resultWord(view, "twin"), colour: PALETTE.red },
    guess.seatId && {
      lead: text.guessed(nameOf(view, guess.seatId)),
      words: guess.text || text.noGuess,
      verdict: guess.verdict,
    },
    ending === "paranoia" && {
      lead: text.evidence.whoCalledIt,
      words: callers.length > 0 ? text.listed(callers, 2) : text.evidence.nobody,
    },
    ...players
      .filter((seat) => seat.jested && seat.gained > 0)
      .map(({ name }) => ({ lead: text.evidence.lastLaugh, words: name })),
  ];
  return notes.filter((note) => typeof note === "object");
}

export function caseNote(scene: Phaser.Scene, { left, top, width, height }: Frame, note: Note): Group {
  const { lead, words, word, colour = PALETTE.ink, verdict } = note;
  // A narrow card has the verdict on its lower edge.
  const isBeside = width > 600;
  const foot = verdict && !isBeside ? 20 : 6;
  const room = height - LEAD_HEIGHT - foot - 2;
  const middle = -height / 2 + LEAD_HEIGHT + room / 2;
  const card = indexCard(scene, { x: left + width / 2, y: top + height / 2, width, height }, lead).lean(0);
  if (word?.picture) {
    const area = { left: 14 - width / 2, top: middle - room / 2 + 2, width: width - 28, height: room - 2 };
    return card.add(pictureWord(scene, area, word, colour)).setDepth(DEPTH.cards);
  }
  card.add(
    new Label(scene, verdict && isBeside ? -STAMP_WIDTH / 2 : 0, middle, words, {
      font: "headline",
      size: Math.min(120, room * 0.86),
      width: width - 28 - (verdict && isBeside ? STAMP_WIDTH + 20 : 0),
      lines: 5,
      height: room,
      colour,
      typed: true,
    }),
  );
  if (verdict) {
    const [x, y] = [width / 2 - STAMP_WIDTH / 2 - 14, isBeside ? middle : height / 2 - 2];
    card.add(
      stamp(
        scene,
        x,
        y,
        text[verdict],
        isBeside ? 42 : 30,
        STAMP_WIDTH,
        verdict === "right" ? STAMP_GREEN : PALETTE.red,
      ),
    );
  }
  return card.setDepth(DEPTH.cards + (verdict ? 0.5 : 0));
}
