import Phaser from "phaser";
import logo from "../../../common/art/logo.svg";
import { isCorrected, sortedBy } from "../../../common/protocol/read-view.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import { frameRate } from "../../drawing/frame-rate.ts";
import { InspectorScene } from "../../inspector/scene.ts";
import { Lineup } from "./lineup.ts";
import { Overlay } from "./overlay.ts";
import { Screen } from "./screen.ts";
import type { Feed, TvState } from "./tv-state.ts";

export const LOGO = { key: "logo", width: 1010, height: 230 };

/** Runs whichever screen the latest state calls for. It looks once a frame, so a hidden tab builds up no backlog. */
export class Director extends Phaser.Scene {
  feed: Feed;
  private running: { screen: Screen; builtFrom: string } | null = null;
  private drawn: TvState | null = null;
  private wasSlow = false;

  constructor(feed: Feed) {
    super({ key: "director", active: true });
    this.feed = feed;
  }

  preload(): void {
    this.load.image(LOGO.key, logo);
  }

  /** Starts again from the present, as a page that has just loaded would. */
  reset(): void {
    this.drawn = null;
  }

  override update(time: number): void {
    const state = this.feed.latest();
    if (!state) return;
    if (state.language !== this.drawn?.language) this.restart(state);
    frameRate.count(time);
    const lineup = this.scene.get<Lineup>(Lineup.KEY);
    const isStale = state !== this.drawn || !this.running?.screen.shows(state.view, this.feed.now());
    if (isStale) {
      const before = this.drawn?.view ?? null;
      // A struck clue or an old name may be in anything that a screen built once.
      const isAfresh = before !== null && isCorrected(state.view, before);
      this.run(state, lineup, isAfresh).receive(state, isAfresh ? null : before);
      this.scene.get<Overlay>(Overlay.KEY).receive(state, before);
      this.scene.get<InspectorScene>(InspectorScene.KEY).receive(state, before);
    }
    if (isStale || frameRate.isSlow !== this.wasSlow) lineup.tidy(state.view);
    this.drawn = state;
    this.wasSlow = frameRate.isSlow;
  }

  // These call the manager, since `this.scene` would wait for the next frame and leave this one blank.

  private restart(state: TvState): void {
    const { manager } = this.scene;
    if (this.running) manager.stop(this.running.screen);
    this.running = this.drawn = null;
    frameRate.forget();
    const data = { state, feed: this.feed };
    manager.start(Lineup.KEY).start(Overlay.KEY, data).start(InspectorScene.KEY, data);
  }

  private run(state: TvState, lineup: Lineup, isAfresh: boolean): Screen {
    const { manager } = this.scene;
    const screen = this.screenFor(state.view);
    const builtFrom = JSON.stringify(screen.builtFrom(state.view));
    if (!isAfresh && this.running?.screen === screen && this.running.builtFrom === builtFrom) return screen;
    if (this.running) manager.stop(this.running.screen);
    lineup.clear();
    manager.start(screen, { state, feed: this.feed });
    this.running = { screen, builtFrom };
    return screen;
  }

  private screenFor(view: PartyView): Screen {
    const screens = this.scene.manager.getScenes(false).filter((scene) => scene instanceof Screen);
    const willing = screens.filter((screen) => screen.shows(view, this.feed.now()));
    const [screen] = sortedBy(willing, ({ priority }) => priority);
    if (!screen) throw new Error(`No file in tv-client/scenes shows the phase "${view.phase}".`);
    return screen;
  }
}
