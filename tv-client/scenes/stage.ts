import Phaser from "phaser";
import logo from "../../common/art/logo.svg";
import type { PartyView } from "../../common/protocol/view.ts";
import { HEIGHT, WIDTH } from "../drawing/screen.ts";
import type { Act, Broadcast, Performance } from "./act.ts";

export interface Feed {
  latest(): Broadcast | null;
  now(): number;
}

/** Which act a view calls for, and what makes that act begin afresh when it changes. */
export type Programme = (view: PartyView) => { act: Act; take: unknown };

export const LOGO = { key: "logo", width: 1010, height: 230 };

/** Plays whichever act the latest state calls for. It looks once a frame, so a hidden tab builds up no backlog. */
export class Stage extends Phaser.Scene {
  private readonly programme: Programme;
  private readonly feed: Feed;
  private playing: { act: Act; take: string; performance: Performance } | null = null;
  private drawn: Broadcast | null = null;

  constructor(key: string, programme: Programme, feed: Feed) {
    super({ key, active: true });
    this.programme = programme;
    this.feed = feed;
  }

  preload(): void {
    if (this.scene.getIndex() === 0) this.load.image(LOGO.key, logo);
  }

  /** Starts again from the present, as a page that has just loaded would. */
  reset(): void {
    this.playing = this.drawn = null;
  }

  override update(): void {
    const broadcast = this.feed.latest();
    if (!broadcast) return;
    if (this.drawn && broadcast.language !== this.drawn.language) this.reset();
    if (broadcast !== this.drawn) this.cue(broadcast.view).draw(broadcast, this.drawn?.view ?? null);
    this.drawn = broadcast;
    this.playing?.performance.tick?.(broadcast, this.feed.now());
  }

  private cue(view: PartyView): Performance {
    const { act, take: details } = this.programme(view);
    const take = JSON.stringify(details);
    if (this.playing?.act === act && this.playing.take === take) return this.playing.performance;
    for (const child of this.children.list.slice()) child.destroy();
    this.time.removeAllEvents();
    this.cameras.main.setZoom(this.scale.width / WIDTH).centerOn(WIDTH / 2, HEIGHT / 2);
    this.playing = { act, take, performance: act(this, view) };
    return this.playing.performance;
  }
}
