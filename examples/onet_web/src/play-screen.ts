// Passes the player's actions and the passing time to the library's game, and shows and sounds what it answers.
import type { Cell, Game, Hint, Move, Selection } from "gridpuzzle";
import type { Sound } from "./audio/sound";
import { Effects } from "./board/effects";
import { BoardInput } from "./board/input";
import { BoardView } from "./board/view";
import { byId, onClick } from "./dom";
import { Hud, isUrgent } from "./hud";
import { announce, clearNotice, notify } from "./notices";
import { saveGame } from "./storage";
import { counted, place } from "./words";

const hintTrouble: Partial<Record<Hint["outcome"], string>> = {
  none_left: "No hints left. Try a shuffle!",
  position_lost: "This board can’t be cleared any more. Shuffle, or undo.",
};

export class PlayScreen {
  readonly element = byId("play");
  private readonly view = new BoardView();
  private readonly effects = new Effects(this.view);
  private readonly hud = new Hud();
  private readonly input = new BoardInput(this.view, (cell) => this.act((game) => this.pick(game, cell)));
  private readonly tools: Record<string, (game: Game) => void> = {
    h: (game) => this.hint(game),
    s: (game) => this.shuffle(game),
    u: (game) => this.undo(game),
  };

  /** The game whose clock runs, if any. */
  private running: Game | null = null;
  private ticker = 0;
  private lastTick = 0;

  constructor(
    private readonly sound: Sound,
    private readonly onEnd: (game: Game) => void,
  ) {
    onClick("#hint", () => this.press("h"));
    onClick("#shuffle", () => this.press("s"));
    onClick("#undo", () => this.press("u"));
    document.addEventListener("keydown", (event) => {
      if (!this.running || event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.input.steer(event.key)) event.preventDefault();
      else if (!event.repeat) this.press(event.key.toLowerCase());
    });
  }

  /** Shows a game, without starting its clock. */
  open(game: Game): void {
    this.stopClock();
    this.effects.clear();
    this.view.open(game);
    this.input.reset();
    this.hud.open(game);
    this.refresh(game);
  }

  run(game: Game): void {
    this.stopClock();
    game.resume();
    this.running = game;
    this.lastTick = performance.now();
    this.ticker = window.setInterval(() => this.tick(), 100);
    this.refresh(game);
    this.input.focus();
  }

  /** Says whether a game was running, and still had time. */
  pause(): boolean {
    this.tick();
    const game = this.running;
    if (!game) return false;
    this.stopClock();
    game.pause();
    this.effects.clear();
    this.refresh(game);
    return true;
  }

  private stopClock(): void {
    clearInterval(this.ticker);
    this.running = null;
    this.sound.hurry(false);
  }

  private tick(): void {
    const game = this.running;
    if (!game) return;
    const now = performance.now();
    const before = game.state();
    game.advance((now - this.lastTick) / 1000);
    this.lastTick = now;
    const state = game.state();
    if (state.status !== "playing") return this.settle(game);

    this.hud.showTime(game, state);
    this.sound.hurry(isUrgent(state));
    if (isUrgent(state) && !isUrgent(before)) announce("Ten seconds left.");
    if (Math.floor(state.elapsed) === Math.floor(before.elapsed)) return;
    saveGame(game);
    if (isUrgent(state)) this.sound.play("tick");
  }

  private press(key: string): void {
    const tool = this.tools[key];
    if (tool) this.act(tool);
  }

  /** The clock catches up first, so that an action is judged at the moment when it was made. */
  private act(action: (game: Game) => void): void {
    this.tick();
    const game = this.running;
    if (!game) return;
    action(game);
    this.settle(game);
  }

  private settle(game: Game): void {
    this.refresh(game);
    if (game.state().status === "playing") return;
    this.stopClock();
    this.onEnd(game);
  }

  private refresh(game: Game): void {
    const state = game.state();
    this.view.mark(state);
    this.hud.show(game, state);
    saveGame(game);
  }

  private pick(game: Game, cell: Cell): void {
    const event = game.select(cell);
    if (event.outcome === "selected") this.sound.play("select");
    else if (event.outcome === "deselected") this.sound.play("deselect");
    else if (event.move && event.outcome === "cleared") this.clear(game, event.move, event);
    else if (event.move) this.refuse(game, event.move, event);
  }

  private clear(game: Game, move: Move, event: Selection): void {
    clearNotice();
    announce(`Matched ${this.view.nameAt(move.a)} for ${event.points} points.`);
    this.sound.play("match", event.combo);
    this.hud.celebrate();
    this.effects.match(move, event);
    this.view.remove(move.a);
    this.view.remove(move.b);
    if (!event.reshuffle) return this.view.fall(event.fell);
    this.view.rearrange(game.board(), 300);
    this.sound.play("shuffle");
    notify("No moves were left, so the tiles were shuffled.");
  }

  private refuse(game: Game, move: Move, { outcome }: Selection): void {
    const { maxTurns, rows, cols } = game.settings;
    const detour = game.path(move.a, move.b, rows * cols);
    this.sound.play("refuse");
    this.effects.refusal(move, detour, maxTurns);
    if (outcome === "different_kinds") {
      notify(`Not alike: ${this.view.nameAt(move.a)} and ${this.view.nameAt(move.b)}.`, "refusal");
      game.select(move.b); // a player who picks another kind has usually changed their mind
    } else if (detour) {
      notify(`That takes ${counted(detour.length - 2, "turn")}, and ${maxTurns} is the most.`, "refusal");
    } else {
      notify("Other tiles block every way.", "refusal");
    }
  }

  private hint(game: Game): void {
    const { move, outcome } = game.hint();
    this.sound.play(move ? "hint" : "refuse");
    if (move) announce(`Hint: ${this.view.nameAt(move.a)} at ${place(move.a)} and at ${place(move.b)}.`);
    const trouble = hintTrouble[outcome];
    if (trouble) notify(trouble, "refusal");
  }

  private shuffle(game: Game): void {
    game.shuffle();
    this.rearrange(game, "Shuffled.");
    this.sound.play("shuffle");
  }

  private undo(game: Game): void {
    if (!game.undo()) return notify("There is nothing to undo.");
    this.rearrange(game, "Undone.");
    this.sound.play("undo");
  }

  private rearrange(game: Game, announcement: string): void {
    clearNotice();
    announce(announcement);
    this.effects.clear();
    this.view.rearrange(game.board());
  }
}
