// Instruments made of oscillators and noise. Pitches are MIDI note numbers, and times are the audio context's seconds.

interface Note {
  pitch: number;
  at: number;
  length: number;
  volume: number;
  wave?: OscillatorType;
  attack?: number;
  /** Semitones to slide through while the note sounds. */
  bend?: number;
}

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export class Instruments {
  private readonly context: BaseAudioContext;
  private readonly noise: AudioBuffer;

  constructor(private readonly output: AudioNode) {
    this.context = output.context;
    this.noise = this.context.createBuffer(1, this.context.sampleRate / 4, this.context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; ++index) samples[index] = 2 * Math.random() - 1;
  }

  tone({ pitch, at, length, volume, wave = "sine", attack = 0.004, bend = 0 }: Note): void {
    const oscillator = new OscillatorNode(this.context, { type: wave, frequency: hertz(pitch) });
    if (bend)
      oscillator.frequency
        .setValueAtTime(hertz(pitch), at)
        .exponentialRampToValueAtTime(hertz(pitch + bend), at + length);
    this.sound(oscillator, oscillator, at, attack, length, volume);
  }

  /** A wooden bar rings at its pitch, and briefly two octaves above. */
  marimba(pitch: number, at: number, volume: number): void {
    this.tone({ pitch, at, length: 0.7, volume });
    this.tone({ pitch: pitch + 24, at, length: 0.12, volume: volume * 0.25 });
  }

  /** The overtone that is out of tune with the rest makes it metal. */
  bell(pitch: number, at: number, volume: number, length = 0.9): void {
    this.tone({ pitch, at, length, volume, attack: 0.002 });
    this.tone({ pitch: pitch + 12, at, length: length / 2, volume: volume * 0.3, attack: 0.002 });
    this.tone({ pitch: pitch + 17.6, at, length: length / 6, volume: volume * 0.18, attack: 0.002 });
  }

  flute(pitch: number, at: number, volume: number): void {
    this.tone({ pitch, at, length: 0.9, volume, wave: "triangle", attack: 0.035 });
  }

  /** Noise around a frequency in hertz: a shaker when high and short. */
  rustle(frequency: number, at: number, length: number, volume: number): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: "bandpass", frequency, Q: 1.2 });
    this.sound(source, source.connect(filter), at, length / 6, length, volume);
  }

  /** Every sound swells from silence and dies away, since a sudden edge is heard as a crackle. */
  private sound(
    source: AudioScheduledSourceNode,
    last: AudioNode,
    at: number,
    attack: number,
    length: number,
    volume: number,
  ): void {
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(volume, at + attack)
      .exponentialRampToValueAtTime(volume / 300, at + length);
    last.connect(envelope).connect(this.output);
    source.onended = () => envelope.disconnect();
    source.start(at);
    source.stop(at + length);
  }
}
