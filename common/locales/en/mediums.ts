import type { NoticeView } from "../../protocol/view.ts";
import type { Ending, Medium, NoticeKind } from "../../protocol/vocabulary.ts";

/** The sentences that speak of words or clues, and so do not suit every game. */
export interface Wording {
  /** The host’s control that ends the deal. */
  begin: string;
  openVoteWarning: string;
  /** The menu’s list of what everyone has given. */
  log: string;
  unknown: string;
  wordWas: string;
  twinWas: string;
  repeats: string;
  notices: Partial<Record<NoticeKind, (notice: NoticeView) => string>>;
  endings: Partial<Record<Ending, string>>;
  tips: { topic: string; tip: string }[];
}

/** Only what differs from the word games. */
export const mediums: Record<Medium, Partial<Wording>> = {
  words: {},
  lines: {
    begin: "Start drawing now",
    openVoteWarning: "The lines that are still to come will not be drawn.",
    log: "Lines so far",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} started the drawing`,
      struck: ({ actor, subject }) => `${actor} struck ${subject}’s line`,
    },
    tips: [
      {
        topic: "Adding a line",
        tip: "Draw a part that only someone who knows would think of. A finished picture hands the impostor the word.",
      },
      {
        topic: "With nothing to draw",
        tip: "Look sure of yourself, and add to a line that is already there. The category says what sort of thing it is.",
      },
      { topic: "Voting on lines", tip: "Go after the line that would fit any picture, not the worst artist." },
    ],
  },
  answers: {
    begin: "Start answering now",
    openVoteWarning: "Anyone who has not answered shows a blank, and there is no talk.",
    log: "The answers",
    unknown: "I don’t get this question",
    wordWas: "The real question",
    twinWas: "The odd question",
    repeats: "Every question in these packs has been played, so questions now repeat.",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} called for the answers`,
      "dealt-again": ({ actor }) => `${actor} dealt again: new questions, new roles`,
      "word-unknown": () => "Someone didn’t get their question: new questions, new roles",
    },
    endings: { "impostors-out": "The odd question was found out" },
    tips: [
      { topic: "Answering", tip: "Be honest. A wild answer to the real question gets an innocent voted out." },
      {
        topic: "If it wasn’t your question",
        tip: "Keep a straight face, and find a story that makes your answer true. Then ask about somebody else’s.",
      },
      {
        topic: "Voting on answers",
        tip: "Ask for details. The oddest answer may be true, so listen for the slowest excuse.",
      },
    ],
  },
};
