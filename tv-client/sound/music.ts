import { BEATS, TUNES, type TuneId } from "./tunes.ts";

const DUCKED = 0.25;
const SAMPLE_RATE = 22_050;
/** For the last notes to ring out. */
const TAIL_SECONDS = 3;
/** Time constants in seconds: after three, a change is all but done. */
const EASE = { fade: 0.35, down: 0.05, up: 0.3 };

/** Plays a tune once into a buffer, so that looping it costs nothing. Its tail is folded over its start, to leave no seam. */
async function record(id: TuneId): Promise<AudioBuffer> {
  const { beat, play } = TUNES[id];
  const length = Math.round(BEATS * beat * SAMPLE_RATE);
  const studio = new OfflineAudioContext(1, length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  for (let index = 0; index < BEATS; index += 1) play({ out: studio.destination, at: index * beat }, index, beat);
  const take = (await studio.startRendering()).getChannelData(0);
  const loop = studio.createBuffer(1, length, SAMPLE_RATE);
  const samples = loop.getChannelData(0);
  samples.set(take.subarray(0, length));
  take.subarray(length).forEach((sample, at) => (samples[at] = (samples[at] ?? 0) + sample));
  return loop;
}

/** One tune at a time, each fading into the next. */
export class Music {
  private readonly context: BaseAudioContext;
  private readonly ducker: GainNode;
  private readonly loops = new Map<TuneId, Promise<AudioBuffer>>();
  private wanted: TuneId | null = null;
  private playing: { source: AudioBufferSourceNode; fader: GainNode } | null = null;

  constructor(out: AudioNode) {
    this.context = out.context;
    this.ducker = out.context.createGain();
    this.ducker.connect(out);
  }

  /** The old tune goes on until the new one has been recorded. */
  async play(id: TuneId | null): Promise<void> {
    if (id === this.wanted) return;
    this.wanted = id;
    const loop = id && (await this.loopOf(id));
    if (id !== this.wanted) return;
    const { context, playing } = this;
    playing?.fader.gain.setTargetAtTime(0, context.currentTime, EASE.fade);
    playing?.source.stop(context.currentTime + 8 * EASE.fade);
    this.playing = null;
    if (!id || !loop) return;
    const [source, fader] = [context.createBufferSource(), context.createGain()];
    Object.assign(source, { buffer: loop, loop: true });
    fader.gain.value = 0;
    fader.gain.setTargetAtTime(TUNES[id].level, context.currentTime, EASE.fade);
    source.connect(fader).connect(this.ducker);
    source.addEventListener("ended", () => fader.disconnect());
    source.start();
    this.playing = { source, fader };
  }

  /** Makes way for a voice, from now for so long. It replaces any earlier duck, so 0 ends one. */
  duck(seconds: number): void {
    const [{ gain }, now] = [this.ducker, this.context.currentTime];
    gain.cancelScheduledValues(now);
    if (seconds > 0) gain.setTargetAtTime(DUCKED, now, EASE.down);
    gain.setTargetAtTime(1, now + seconds, EASE.up);
  }

  private loopOf(id: TuneId): Promise<AudioBuffer> {
    const loop = this.loops.get(id) ?? record(id);
    this.loops.set(id, loop);
    return loop;
  }
}
