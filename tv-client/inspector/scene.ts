import { plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { lineOf, loadLines, remarkAt } from "../../common/present/remarks.ts";
import { REMARK_MS, type Lines } from "../../common/protocol/remarks.ts";
import type { RemarkView } from "../../common/protocol/view.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import type { Group } from "../drawing/group.ts";
import { isCalm } from "../drawing/motion.ts";
import { Screen } from "../scenes/shared/screen.ts";
import { ViewScene } from "../scenes/shared/view-scene.ts";
import { speaker } from "../sound/speaker.ts";
import { syllablesOf, type Syllable } from "../sound/syllables.ts";
import { LEAD_SECONDS, voice } from "../sound/voice.ts";
import { HEADER_RIGHT, headerOf } from "../widgets/header.ts";
import { bubble } from "./bubble.ts";
import { mannerFor } from "./manner.ts";
import { Owl, type Pose } from "./owl.ts";
import { inHeader } from "./usual-place.ts";

const RISE_MS = 300;
const BLINKS = { at: [1700, 4300], ms: 120 };
/** A page that comes to a line later than this shows the rest of it in silence. */
const IN_TIME_MS = 1200;

interface Act {
  key: string;
  owl: Owl;
  bubble: Group;
  syllables: Syllable[];
}

/** The Inspector. All that he does follows from the server's clock, so he needs no tween or timer. */
export class InspectorScene extends ViewScene {
  static readonly KEY = "inspector";
  private readonly lines = new Map<Language, Lines | null>();
  private act: Act | null = null;
  /** When the last line that this page took up began. It outlasts a restart, so that none is heard twice. */
  private heardAt = 0;

  constructor() {
    super(InspectorScene.KEY);
  }

  create(): void {
    this.act = null;
  }

  protected draw(): void {
    const { language } = this.state;
    if (!this.view.guards.inspector || this.lines.has(language)) return;
    this.lines.set(language, null);
    loadLines(language).then(
      (lines) => this.lines.set(language, lines),
      () => this.lines.delete(language),
    );
  }

  override update(): void {
    const { view, isLive, language } = this.state;
    const remark = isLive && !view.paused ? remarkAt(view, this.now) : undefined;
    const words = remark ? lineOf(remark, this.lines.get(language) ?? {}) : "";
    if (speaker.isMuted) voice.hush();
    const screen = this.scene.manager.getScenes().find((scene) => scene instanceof Screen);
    const header = screen && headerOf(screen);
    header?.smallPrint.setVisible(true);
    if (!remark || !words) return this.leave();

    const ownPlace = screen?.inspectorPlace(view);
    const place = ownPlace ?? inHeader(view, header?.right ?? HEADER_RIGHT);
    const key = JSON.stringify([words, place]);
    if (this.act?.key !== key) {
      this.clear();
      const owl = new Owl(this, place.figure);
      const syllables = syllablesOf(plain(words), language);
      this.act = { key, owl, bubble: bubble(this, words, place.bubble, owl.beak), syllables };
    }
    if (remark.at !== this.heardAt) this.speak(remark, plain(words));
    const pose = this.poseOf(remark, this.act);
    this.act.owl.strike(pose);
    this.act.bubble.setVisible(pose.risen > 0.6);
    if (!ownPlace) header?.smallPrint.setVisible(!this.act.bubble.visible);
  }

  private speak({ at, topic }: RemarkView, words: string): void {
    this.heardAt = at;
    if (this.now - at <= IN_TIME_MS) voice.say(words, this.state.language, mannerFor(topic).lift);
    // A region of his own, so that a screen reader is told the narration too.
    const region = document.getElementById("remark");
    if (region) region.textContent = text.inspector.says(words);
  }

  private poseOf({ at, topic }: RemarkView, { syllables, owl, bubble: said }: Act): Pose {
    const { lid, brows, tilt } = mannerFor(topic);
    const still = { risen: 1, lid, brows, tilt, gaze: 0, beak: 0 };
    if (isCalm()) return still;
    const age = this.now - at;
    const spoken = age / 1000 - LEAD_SECONDS;
    const syllable = syllables.find(({ start, length }) => spoken >= start && spoken < start + length);
    const isOpen = voice.isReading ? age % 125 < 70 : syllable && spoken < syllable.start + syllable.length * 0.6;
    const blinks = BLINKS.at.some((blink) => age >= blink && age < blink + BLINKS.ms);
    const share = Math.min(1, age / RISE_MS, (REMARK_MS - age) / RISE_MS);
    return {
      ...still,
      risen: 1 - (1 - share) ** 3,
      lid: blinks ? 47 : lid,
      // He speaks to the room, and from the last blink eyes his own joke.
      gaze: age > Math.max(...BLINKS.at) ? 14 * Math.sign(Math.round((said.x - owl.x) / 100)) : 0,
      beak: isOpen ? 18 : 0,
      tilt: tilt + (syllable && !isSlow() ? Math.round(syllable.from / 2) : 0),
    };
  }

  private leave(): void {
    if (!this.act) return;
    this.clear();
    // A slow reader may finish the line after he has sunk.
    if (this.view.paused || !this.view.guards.inspector) voice.hush();
    const region = document.getElementById("remark");
    if (region) region.textContent = "";
  }

  private clear(): void {
    this.act?.owl.destroy();
    this.act?.bubble.destroy();
    this.act = null;
  }
}
