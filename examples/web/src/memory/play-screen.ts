// Passes picks to the game, paces the computer, and shows what each flip did.
import type { Cell, Flip, View } from "gridpuzzle/memory";
import { byId, element, icon, setText } from "../common/dom";
import { doublePress } from "../common/guard";
import type { Host } from "../common/lobby/round";
import { announce, notify } from "../common/notices";
import { Tray } from "../common/tray";
import { place } from "../common/words";
import { drawPiece, pieceAt } from "./pieces";
import { type MemoryRound, pictureOf } from "./round";

/** In milliseconds: how long two pieces stay face up, and how long the computer takes over one. */
const pace = { match: 800, mismatch: 1600, computer: 800 };

function meter(picture: string, label: string, count: number, active = false): HTMLElement {
  const parts = [icon(picture), element("span", "", `${label}:`), " ", element("b", "", String(count))];
  return element("div", `meter${active ? " to-move" : ""}`, ...parts);
}

export class PlayScreen {
  private readonly tray = new Tray(byId("tray"), (cell) => this.round && this.pick(this.round, cell));
  private round: MemoryRound | undefined;
  private flippedAt = 0;
  private timer: number | undefined;

  constructor(private readonly host: Host) {}

  open(round: MemoryRound): void {
    this.round = round;
    const { rows, cols } = round.game.view();
    this.tray.open(rows, cols, () => []);
    this.show(round);
  }

  /** A pick need not wait for the last turn to be hidden. The tail of a double click starts no new turn. */
  private pick(round: MemoryRound, cell: Cell): void {
    if (pieceAt(cell, round.settled?.second) && performance.now() - this.flippedAt < doublePress.time) return;
    if (round.game.computerToMove()) return notify("It is the computer’s turn.");
    const flip = round.flip(cell);
    if (flip.outcome === "already_face_up") notify("This one is face up already: pick another.");
    if (!flip.first) return;
    this.flippedAt = performance.now();
    this.report(round, flip);
  }

  private report(round: MemoryRound, flip: Flip, player = ""): void {
    this.show(round);
    this.host.save();
    this.host.sound.play(flip.outcome === "match" ? "match" : flip.outcome === "mismatch" ? "deselect" : "select");
    const piece = flip.second ?? flip.first;
    const outcome = flip.second ? ` ${byId("standing").textContent}` : "";
    if (piece) announce(`${player}${pictureOf(piece)}, ${place(piece.cell)}.${outcome}`);
  }

  private hide(round: MemoryRound): void {
    round.hide();
    this.show(round);
  }

  private show(round: MemoryRound): void {
    const { settled } = round;
    const view = round.game.view();
    const scene = { view, settled, spent: round.spent(), revealed: round.isOver() ? round.game.letters() : undefined };
    this.tray.forEach((button, cell) => drawPiece(button, cell, scene));
    byId("meters").replaceChildren(...metersOf(round, view));
    setText(byId("standing"), standingOf(round, view, settled));

    clearTimeout(this.timer);
    // The mismatch that lost the game stays marked.
    if (view.status === "lost") return;
    if (settled) this.after(settled.outcome === "match" ? pace.match : pace.mismatch, () => this.hide(round));
    else if (round.game.computerToMove())
      this.after(pace.computer, () => this.report(round, round.playComputer(), "Computer: "));
  }

  /** Waits on for as long as the player cannot see the board, so that no flip is missed. */
  private after(milliseconds: number, action: () => void, missed = false): void {
    this.timer = window.setTimeout(() => {
      const watched = this.host.isWatched();
      if (watched && !missed) action();
      else this.after(milliseconds, action, !watched);
    }, milliseconds);
  }
}

function metersOf(round: MemoryRound, { players, pairs, moves, turn, status }: View): HTMLElement[] {
  if (players === 1) return [meter("art-star", "Pairs", pairs[0] ?? 0), meter("art-footprints", "Moves", moves)];
  return pairs.map((count, seat) => {
    const face = round.game.isComputer(seat) ? "art-robot" : seat === 0 ? "art-cat-face" : "art-dog-face";
    return meter(face, round.nameOf(seat), count, status === "playing" && seat === turn);
  });
}

function standingOf(round: MemoryRound, view: View, settled: Flip | undefined): string {
  if (view.status === "lost") return "A piece ran out of trials: it is marked 0.";
  if (view.status === "won") return round.result().text;
  const name = round.nameOf(view.turn);
  const whose = name === "You" ? "Your turn." : `${name}’s turn.`;
  if (!settled) return view.players > 1 ? whose : view.faceUp ? "Now find its twin." : "Turn a piece.";
  const outcome = settled.outcome === "match" ? "A match!" : "No match.";
  if (view.players > 1) return `${outcome} ${whose}`;
  return settled.outcome === "mismatch" && view.limitsTrials ? `${outcome} Each loses a trial.` : outcome;
}
