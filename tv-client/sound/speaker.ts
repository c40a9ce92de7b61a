import { recall, remember } from "../../common/link/storage.ts";
import { Music } from "./music.ts";
import type { TuneId } from "./tunes.ts";

interface Wiring {
  context: AudioContext;
  master: GainNode;
  music: Music;
}

/** The TV's sound. The game never waits for it: while a browser blocks it, cues are simply dropped. */
class Speaker {
  private wiring: Wiring | null = null;
  private tune: TuneId | null = null;
  /** The show is cast, and sounds there. */
  private isAway = false;
  isMuted = recall("muted") !== "";
  /** In percent. */
  volume = Number(recall("volume")) || 70;
  onChange: () => void = () => undefined;

  private get isSilent(): boolean {
    return this.isMuted || this.isAway;
  }

  get isBlocked(): boolean {
    return !this.isSilent && "AudioContext" in window && this.wiring?.context.state !== "running";
  }

  /** Where a cue should play, or null if nobody would hear it. */
  get out(): AudioNode | null {
    return this.isSilent || this.wiring?.context.state !== "running" ? null : this.wiring.master;
  }

  /** Call on every key and click: browsers allow sound only after one, and may take it away again. */
  wake(): void {
    if (!("AudioContext" in window)) return;
    if (!this.wiring || this.wiring.context.state === "closed") this.wiring = this.wire();
    this.wiring.context.resume().catch(() => undefined);
    this.apply();
  }

  setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    remember("muted", isMuted ? "yes" : "");
    this.apply();
  }

  setVolume(percent: number): void {
    this.volume = Math.max(10, Math.min(100, percent));
    remember("volume", String(this.volume));
    this.setMuted(false);
  }

  setAway(isAway: boolean): void {
    if (isAway === this.isAway) return;
    this.isAway = isAway;
    this.apply();
  }

  setMusic(tune: TuneId | null): void {
    this.tune = tune;
    // Where sound is blocked the clock stands still, and every tune that came and went would start at once on waking.
    if (this.wiring?.context.state === "running")
      this.wiring.music.play(this.isAway ? null : tune).catch(() => undefined);
  }

  /** Lowers the music from now for so long. */
  duck(seconds: number): void {
    this.wiring?.music.duck(seconds);
  }

  private apply(): void {
    const { context, master } = this.wiring ?? {};
    master?.gain.setTargetAtTime(this.isSilent ? 0 : (this.volume / 100) ** 2, context?.currentTime ?? 0, 0.02);
    this.setMusic(this.tune);
    this.onChange();
  }

  private wire(): Wiring {
    const context = new AudioContext();
    const master = context.createGain();
    master.gain.value = 0;
    // Cues can pile up, and must not clip when they do.
    master.connect(context.createDynamicsCompressor()).connect(context.destination);
    context.addEventListener("statechange", () => this.apply());
    return { context, master, music: new Music(master) };
  }
}

export const speaker = new Speaker();
