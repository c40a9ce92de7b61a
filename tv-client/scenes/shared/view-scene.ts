import Phaser from "phaser";
import type { PartyView } from "../../../common/protocol/view.ts";
import { fitCamera } from "../../drawing/camera.ts";
import type { Feed, TvState } from "./tv-state.ts";

export interface SceneData {
  state: TvState;
  feed: Feed;
}

/** A scene that draws the party. Phaser uses one instance again and again, so `create` sets every field. */
export abstract class ViewScene extends Phaser.Scene {
  protected state!: TvState;
  private feed!: Feed;

  protected get view(): PartyView {
    return this.state.view;
  }

  /** The server's time. Whatever `update` animates by it is right after a pause, and on a page that loads late. */
  protected get now(): number {
    return this.feed.now();
  }

  init({ state, feed }: SceneData): void {
    this.state = state;
    this.feed = feed;
    fitCamera(this);
  }

  receive(state: TvState, before: PartyView | null): void {
    this.state = state;
    this.draw(state.view, before);
  }

  /**
   * After `create`, and whenever the state changes. `before` is null on a page that has only just loaded or come back,
   * which shows the present without fanfare.
   */
  protected abstract draw(view: PartyView, before: PartyView | null): void;
}
