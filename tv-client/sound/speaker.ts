import { recall, remember } from "../../common/link/storage.ts";
import { music, MUSIC_SECONDS } from "./score.ts";

const MUSIC_LEVEL = 0.22;
const MUSIC_SAMPLE_RATE = 22_050;

interface Wiring {
  context: AudioContext;
  master: GainNode;
  musicLevel: GainNode;
}

/** The TV's sound. The game never waits for it: while a browser blocks it, cues are simply dropped. */
class Speaker {
  private wiring: Wiring | null = null;
  private isMusicWanted = true;
  isMuted = recall("muted") !== "";
  /** In percent. */
  volume = Number(recall("volume")) || 70;
  onChange: () => void = () => undefined;

  get isBlocked(): boolean {
    return !this.isMuted && "AudioContext" in window && this.wiring?.context.state !== "running";
  }

  /** Where a cue should play, or null if nobody would hear it. */
  get out(): AudioNode | null {
    return this.isMuted || this.wiring?.context.state !== "running" ? null : this.wiring.master;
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

  setMusic(isWanted: boolean): void {
    if (isWanted === this.isMusicWanted) return;
    this.isMusicWanted = isWanted;
    this.apply();
  }

  private apply(): void {
    const { context, master, musicLevel } = this.wiring ?? {};
    master?.gain.setTargetAtTime(this.isMuted ? 0 : (this.volume / 100) ** 2, context?.currentTime ?? 0, 0.02);
    musicLevel?.gain.setTargetAtTime(this.isMusicWanted ? MUSIC_LEVEL : 0, context?.currentTime ?? 0, 0.2);
    this.onChange();
  }

  private wire(): Wiring {
    const context = new AudioContext();
    const [master, musicLevel] = [context.createGain(), context.createGain()];
    master.gain.value = musicLevel.gain.value = 0;
    // Cues can pile up, and must not clip when they do.
    musicLevel.connect(master).connect(context.createDynamicsCompressor()).connect(context.destination);
    context.addEventListener("statechange", () => this.onChange());
    this.loopMusic(musicLevel).catch(() => undefined);
    return { context, master, musicLevel };
  }

  /** Played once into a buffer, so that looping it costs nothing. */
  private async loopMusic(out: AudioNode): Promise<void> {
    const studio = new OfflineAudioContext(1, Math.round(MUSIC_SECONDS * MUSIC_SAMPLE_RATE), MUSIC_SAMPLE_RATE);
    music({ out: studio.destination, at: 0 });
    const source = out.context.createBufferSource();
    source.buffer = await studio.startRendering();
    source.loop = true;
    source.connect(out);
    source.start();
  }
}

export const speaker = new Speaker();
