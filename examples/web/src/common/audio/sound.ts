// The mixer and its two switches. It makes no audio context before the first gesture.
import { onClick } from "../dom";
import { loadRecord, onOtherTab, updateRecord } from "../storage";
import { cues } from "./cues";
import { Instruments } from "./instruments";
import { Music } from "./music";

type Channel = "music" | "effects";

interface Studio {
  context: AudioContext;
  faders: Record<Channel, GainNode>;
  music: Music;
  effects: Instruments;
}

/** The whole site shares the switches, under the key that Onet gave them. */
const key = "onet.v1.sound";

const volumes: Record<Channel, number> = { music: 0.42, effects: 0.85 };

function buildStudio(): Studio {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6, ratio: 12 });
  limiter.connect(context.destination);
  const faders = { music: new GainNode(context, { gain: 0 }), effects: new GainNode(context, { gain: 0 }) };

  // A soft echo gives the bare oscillators a room to play in.
  const echo = new DelayNode(context, { delayTime: 0.15 });
  const walls = new BiquadFilterNode(context, { frequency: 2800 });
  const fading = new GainNode(context, { gain: 0.18 });
  echo.connect(walls).connect(fading).connect(echo);
  fading.connect(limiter);
  for (const fader of Object.values(faders)) for (const input of [limiter, echo]) fader.connect(input);

  const music = new Music(context, new Instruments(faders.music));
  return { context, faders, music, effects: new Instruments(faders.effects) };
}

/**
 * Chromium blocks the first `new AudioContext` for some 60 ms while its audio process starts, which would stall the
 * first move. Asking for the list of devices starts that process in the background. It needs no permission, and the
 * answer is dropped.
 */
function warmUp(): void {
  if ("mediaDevices" in navigator) navigator.mediaDevices.enumerateDevices().catch(() => undefined);
}

/** An iPhone's silent switch mutes Web Audio, unless the page asks for playback. That stops other apps' music. */
function askForPlayback(wanted: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = wanted ? "playback" : "ambient";
}

export class Sound {
  private enabled: Record<Channel, boolean> = { music: true, effects: true };
  private studio: Studio | "asleep" | "unavailable" = "asleep";
  private musicAllowed = false;

  constructor() {
    this.readSwitches();
    onOtherTab(key, () => this.readSwitches());
    warmUp();
    onClick("[data-channel]", ({ dataset }) => this.toggle(dataset.channel as Channel));
    onClick(".button, .round, .sheet .tool, input", () => this.play("click"));
    for (const gesture of ["pointerdown", "pointerup", "keydown"])
      window.addEventListener(gesture, () => this.wake(), { capture: true });
    document.addEventListener("visibilitychange", () => this.mix());
  }

  play(cue: keyof typeof cues, combo = 1): void {
    if (typeof this.studio === "string" || !this.enabled.effects) return;
    cues[cue](this.studio.effects, this.studio.context.currentTime + 0.01, combo);
  }

  /** Whether this screen has music. The player's switch has the last word. */
  allowMusic(allowed: boolean): void {
    this.musicAllowed = allowed;
    this.mix();
  }

  hurry(hurried: boolean): void {
    if (typeof this.studio !== "string") this.studio.music.hurried = hurried;
  }

  private toggle(channel: Channel): void {
    updateRecord(key, { [channel]: !this.enabled[channel] });
    this.readSwitches();
  }

  private readSwitches(): void {
    const stored = loadRecord(key);
    this.enabled = { music: stored.music !== false, effects: stored.effects !== false };
    askForPlayback(this.enabled.music || this.enabled.effects);
    this.mix();
    for (const [channel, on] of Object.entries(this.enabled))
      for (const button of document.querySelectorAll(`[data-channel=${channel}]`))
        button.setAttribute("aria-pressed", String(on));
  }

  private wake(): void {
    // Not every such event lets a page make sound: a touch counts only when it ends, and Escape never does.
    if ("userActivation" in navigator && !navigator.userActivation.isActive) return;
    if (this.studio === "asleep") {
      try {
        this.studio = buildStudio();
      } catch {
        this.studio = "unavailable";
      }
      this.mix();
    }
    // A phone suspends the context during a call. If it cannot resume yet, the next gesture tries again.
    if (typeof this.studio !== "string" && this.studio.context.state !== "running")
      this.studio.context.resume().catch(() => undefined);
  }

  private mix(): void {
    if (typeof this.studio === "string") return;
    const { context, faders, music } = this.studio;
    const audible = { ...this.enabled, music: this.enabled.music && this.musicAllowed && !document.hidden };
    for (const channel of ["music", "effects"] as const)
      faders[channel].gain.setTargetAtTime(audible[channel] ? volumes[channel] : 0, context.currentTime, 0.02);
    music.setPlaying(audible.music);
  }
}
