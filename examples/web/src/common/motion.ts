// Animation that honours a wish for reduced motion. Nothing ever waits for it.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersCalm = (): boolean => reduced.matches;

/** Animates, unless the player prefers calm. */
export function move(target: Element, frames: PropertyIndexedKeyframes, timing: KeyframeAnimationOptions): void {
  if (!prefersCalm()) target.animate(frames, { fill: "backwards", ...timing });
}

export function bounce(target: Element): void {
  move(target, { scale: [1, 1.18, 1] }, { duration: 260, easing: "ease-out" });
}

/** A number on the page that rolls up to each new value. */
export class Counter {
  private shown = 0;
  private goal = 0;
  private frame = 0;

  constructor(
    private readonly target: HTMLElement,
    private readonly milliseconds: number,
  ) {}

  jumpTo(value: number): void {
    cancelAnimationFrame(this.frame);
    this.goal = value;
    this.show(value);
  }

  rollTo(value: number): void {
    if (value === this.goal) return;
    if (prefersCalm()) return this.jumpTo(value);
    cancelAnimationFrame(this.frame);
    this.goal = value;
    const [from, started] = [this.shown, performance.now()];
    const step = (): void => {
      const left = Math.max(0, 1 - (performance.now() - started) / this.milliseconds);
      this.show(Math.round(value + (from - value) * left ** 2));
      if (left > 0) this.frame = requestAnimationFrame(step);
    };
    step();
  }

  private show(value: number): void {
    this.shown = value;
    this.target.textContent = String(value);
  }
}
