// Plays the tune in a loop, with a bass, a strum and a shaker.
import type { Instruments } from "./instruments";
import { tune } from "./tune";

const stepsPerBar = 8;

/** Timers are too rough for rhythm, so notes are handed to the audio clock this many seconds early. */
const lead = 0.3;

export class Music {
  hurried = false;
  private step = 0;
  private nextAt = 0;
  private timer = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly band: Instruments,
  ) {}

  setPlaying(playing: boolean): void {
    clearInterval(this.timer);
    if (!playing) return;
    this.timer = window.setInterval(() => this.schedule(), 100);
    this.schedule();
  }

  private schedule(): void {
    const now = this.context.currentTime;
    if (this.nextAt < now) this.nextAt = now + 0.05;
    while (this.nextAt < now + lead) {
      this.playStep(this.nextAt);
      const beat = 60 / (this.hurried ? 148 : 116);
      this.nextAt += beat * (this.step % 2 ? 0.43 : 0.57); // long, short: a light swing
      this.step = (this.step + 1) % (tune.length * stepsPerBar);
    }
  }

  private playStep(at: number): void {
    const bar = tune[Math.floor(this.step / stepsPerBar)];
    if (!bar) return;
    const step = this.step % stepsPerBar;
    const [root = 0, ...strum] = bar.chord;
    const note = bar.melody[step];
    if (note) this.band[bar.lead](note, at, step % 2 ? 0.16 : 0.2);
    if (step % 4 === 0)
      this.band.tone({ pitch: step ? root + 7 : root, at, length: 0.75, volume: 0.26, wave: "triangle", attack: 0.01 });
    if (step % 4 === 2 || step === 7)
      for (const [string, pitch] of strum.entries())
        this.band.tone({
          pitch,
          at: at + 0.012 * string,
          length: 0.3,
          volume: step === 7 ? 0.035 : 0.06,
          wave: "triangle",
        });
    this.band.rustle(7000, at, 0.08, step % 4 === 2 ? 0.1 : 0.04);
  }
}
