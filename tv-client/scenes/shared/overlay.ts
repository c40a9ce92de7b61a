import type Phaser from "phaser";
import { PALETTE } from "../../../common/art/palette.ts";
import { waitingText } from "../../../common/present/bench.ts";
import { audienceVerdict, joined, noticeText } from "../../../common/present/story.ts";
import { text } from "../../../common/locales/text.ts";
import { wordingOf } from "../../../common/present/wording.ts";
import {
  hasBots,
  isBetweenMatches,
  isNoticeFresh,
  isTitleShowing,
  seatsOf,
} from "../../../common/protocol/read-view.ts";
import { hasMedium } from "../../../common/protocol/settings.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { group, Slot, type Group } from "../../drawing/group.ts";
import { Label } from "../../drawing/label.ts";
import { arrive } from "../../drawing/motion.ts";
import { colourOf, sheet } from "../../drawing/paint.ts";
import { CENTRE, HEIGHT, MARGIN, RIGHT, WIDTH } from "../../drawing/screen.ts";
import { shareTrouble } from "../../remote/help.ts";
import { keyPrompt } from "../../remote/next-step.ts";
import { play } from "../../sound/cues.ts";
import { eventCue } from "../../sound/event-cue.ts";
import { badge } from "../../widgets/join-signs.ts";
import { Reactions } from "../../widgets/reactions.ts";
import { stamp } from "../../widgets/stamp.ts";
import { twistTag } from "../../widgets/twist-tag.ts";
import type { TvState } from "./tv-state.ts";
import { ViewScene } from "./view-scene.ts";

/** In a close-up he has the bottom left corner. */
const PAST_THE_INSPECTOR = 270;

/** In the footnotes' place, which are the one thing on screen that can wait. */
function strip(scene: Phaser.Scene, words: string): Group {
  return group(scene, CENTRE, HEIGHT - 21, [
    sheet(scene, WIDTH + 24, 42, PALETTE.amber),
    new Label(scene, 0, 0, words, { font: "body", size: 34, width: RIGHT - MARGIN, colour: PALETTE.ink }),
  ]).setDepth(1);
}

function curtain(scene: Phaser.Scene, word: string, advice: string): Group {
  return group(scene, CENTRE, HEIGHT / 2, [
    scene.add.rectangle(0, 0, WIDTH, HEIGHT, colourOf(PALETTE.ink), 0.8),
    stamp(scene, 0, -40, word, 160, 1400),
    new Label(scene, 0, 160, advice, { font: "body", size: 44, width: 1500, lines: 2, outlined: true }),
  ]).setDepth(-1);
}

function warningOf({ view, isInsideWsl, share }: TvState): string {
  if (view.unsaved) return view.storage.diskFull ? text.diskFull : text.unsaved;
  if (view.storage.packsLost) return text.packsLost;
  if (view.phase !== "lobby") return "";
  return isInsideWsl ? text.tv.cannotJoin.insideWsl : shareTrouble(share, view.code);
}

function footnoteOf({ view, isHost, isCast, isSoundBlocked }: TvState, now: number): string {
  if (view.phase === "lobby")
    return hasBots(view) && hasMedium(view.settings, "words")
      ? text.botsNote
      : joined(!isCast && text.tv.keysHint, !isCast && isSoundBlocked && text.tv.soundHint);
  const watchers = isBetweenMatches(view)
    ? []
    : seatsOf(view, view.seatOrder).filter((seat) => !view.lineup.includes(seat.id));
  return joined(
    isHost && keyPrompt(view, now),
    view.howTo && !isTitleShowing(view, now) && (isHost ? text.tv : text.cast).howToSkip,
    watchers.length > 0 &&
      (view.seatOrder.length > view.rules.maxPlayers ? text.tv.watchingOnly : text.tv.watching)(
        text.listed(
          watchers.map((seat) => seat.name),
          3,
        ),
      ),
    waitingText(view),
    (!view.accusedId && audienceVerdict(view)) || (view.audience.size > 0 && text.audience.size(view.audience.size)),
  );
}

/** How the roles are split, unless it is the lone impostor whom everybody expects. */
function splitOf(view: PartyView): string {
  const { hasRounds, cards } = view.rules;
  const isNews = hasRounds || cards.twin + cards.blank > 1;
  return isNews && !isBetweenMatches(view) && !view.accusedId && !view.unsaved ? text.split(view.split) : "";
}

/** Along the bottom edge: one slip at the left margin, and one at the right in the room that is left. */
function footnotes(
  scene: Phaser.Scene,
  left: string,
  right: string,
  isWarning: boolean,
  twist: PartyView["twist"],
  from: number,
): Group {
  const reminder = twist ? twistTag(scene, twist) : undefined;
  const start = from + (reminder ? reminder.width + 12 : 0);
  let room = RIGHT - start;
  const slips = [left, right].map((words, side) => {
    if (!words) return null;
    // Beside a long footnote the first is set narrower.
    const most = side === 0 && right.length > 60 ? room / 3 : room;
    const label = new Label(scene, 0, 0, words, {
      font: "body",
      size: 30,
      width: most - 30,
      colour: isWarning ? "#FFFFFF" : PALETTE.mist,
    });
    const width = label.extent.width + 30;
    room -= width + 12;
    return group(scene, side === 0 ? start + width / 2 : RIGHT - width / 2, 0, [
      sheet(scene, width, 38, isWarning ? PALETTE.red : PALETTE.ink),
      label,
    ]);
  });
  return group(scene, 0, HEIGHT - 21, [reminder?.tag.setX(from), ...slips]);
}

/** What lies over every screen: the room code, the host's deeds, reactions, a pause, a lost link and events' sounds. */
export class Overlay extends ViewScene {
  static readonly KEY = "overlay";
  private reactions!: Reactions;
  private slots!: Record<"invitation" | "cover" | "foot" | "notice", Slot>;

  constructor() {
    super(Overlay.KEY);
  }

  create(): void {
    this.reactions = new Reactions(this);
    this.slots = { invitation: new Slot(), cover: new Slot(), foot: new Slot(), notice: new Slot() };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const { slots } = this;
    const { addresses, isLive, isHost } = this.state;
    const address = view.phase === "lobby" || view.guards.codeHidden ? undefined : addresses[0];
    slots.invitation.show([address, view.code], () => (address ? badge(this, address, view.code) : null));
    slots.cover.show([isLive, view.paused, isHost], () => {
      if (!isLive) return curtain(this, text.reconnecting, text.tv.lostAdvice);
      return view.paused ? curtain(this, text.paused, (isHost ? text.tv : text.cast).pausedAdvice) : null;
    });
    if (before) this.reactions.show(view, before);
    const cue = before && eventCue(view, before);
    if (cue) play(cue);
    const warning = warningOf(this.state);
    // The title card breaks this news itself.
    const isTitle = isTitleShowing(view, this.now);
    const [split, words] = [isTitle ? "" : splitOf(view), warning || footnoteOf(this.state, this.now)];
    const twist = isTitle || isBetweenMatches(view) || warning ? "" : view.twist;
    const from = twist && view.accusedId && view.phase !== "choice" ? PAST_THE_INSPECTOR : MARGIN;
    slots.foot.show([split, words, twist, from], () => footnotes(this, split, words, warning !== "", twist, from));
  }

  override update(): void {
    const { view, refusal } = this.state;
    const notice = isNoticeFresh(view, this.now) && noticeText(view);
    const words = refusal || notice || (view.phase === "deal" && view.wordsRepeat && wordingOf(view).repeats);
    const fresh = this.slots.notice.show(words, () => (words ? strip(this, words) : null));
    arrive(fresh, { y: HEIGHT + 40 }, { duration: 220 });
  }
}
