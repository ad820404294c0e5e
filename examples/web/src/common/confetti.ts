// Confetti for a win.
import confetti from "canvas-confetti";

const colors = ["#ff3b6b", "#12c46a", "#14a3f5", "#9552ea", "#ff62b0", "#ff7d1f"];

/** Throws it in front of an open dialog, until that closes. */
export function celebrate(dialog: HTMLDialogElement): void {
  const canvas = dialog.appendChild(Object.assign(document.createElement("canvas"), { className: "confetti" }));
  const fire = confetti.create(canvas, { resize: true, disableForReducedMotion: true });
  const shot = { colors, particleCount: 90, spread: 65, startVelocity: 30 + innerHeight / 22, ticks: 260, scalar: 1.4 };
  void fire({ ...shot, angle: 62, origin: { x: 0, y: 0.9 } });
  void fire({ ...shot, angle: 118, origin: { x: 1, y: 0.9 } });

  function sweepUp(): void {
    fire.reset();
    canvas.remove();
  }
  dialog.addEventListener("close", sweepUp, { once: true });
}
