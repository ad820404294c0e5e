// Passes the player's actions and the passing time to the library's game, and shows and sounds what it answers.
import type { Cell, Game, Hint, Limits, Move, Selection, ShuffleOutcome } from "gridpuzzle";
import type { Sound } from "../common/audio/sound";
import { adviceFor, needsShuffle } from "./advice";
import { Effects } from "./board/effects";
import { BoardInput } from "./board/input";
import { BoardView } from "./board/view";
import { byId, onClick } from "../common/dom";
import { Hud, isUrgent } from "./hud";
import { advise, announce, clearNotice, notify } from "../common/notices";
import { shortcutOf } from "../common/keys";
import { counted } from "../common/words";
import type { Round } from "./round";
import { secondsShown } from "./words";

const hintRemarks: Partial<Record<Hint["outcome"], string>> = {
  none_left: "No hints left. Try a shuffle!",
  unproven: "This pair may lead to a dead end. Ask again for a longer look; that is free.",
};

const secondHintRemarks: typeof hintRemarks = {
  ...hintRemarks,
  safe: "After a longer look, this pair is safe.",
  unproven: "This pair links, but even a longer look cannot tell where it leads.",
};

/** For a player who asks again after an unproven hint. The page stands still meanwhile, so the search is short. */
const longerSearch: Limits = { maxNodes: 100_000, timeout: 0.5 };

const rearranges = (outcome: ShuffleOutcome | null): boolean => outcome === "shuffled" || outcome === "relocated";

const rescueWords = (melted: Cell[]): string => `the board was laid out anew${melted.length ? ", without ice" : ""}`;

/** Hears of every change worth saving, and of the end. */
interface Keeper {
  save(round: Round): void;
  finish(round: Round): void;
}

export class PlayScreen {
  private readonly view = new BoardView();
  private readonly effects = new Effects(this.view);
  private readonly hud = new Hud();
  private readonly input = new BoardInput(this.view, (cell) => this.act((round) => this.pick(round, cell)));
  private readonly tools: Record<string, (round: Round) => void> = {
    h: (round) => this.hint(round),
    s: (round) => this.shuffle(round),
    u: (round) => this.undo(round),
    z: () => byId("zoom").click(),
  };

  /** The game whose clock runs, if any. */
  private running: Round | null = null;
  /** A pair to go on with, where a hint has found a dead end. The library gives none, since none is safe. */
  private wayOn: Move | undefined;
  private ticker = 0;
  private lastTick = 0;

  constructor(
    private readonly sound: Sound,
    private readonly keeper: Keeper,
  ) {
    onClick("#hint", () => this.press("h"));
    onClick("#shuffle", () => this.press("s"));
    onClick("#undo", () => this.press("u"));
    document.addEventListener("keydown", (event) => {
      const key = shortcutOf(event);
      if (!this.running || !key) return;
      if (this.input.navigate(key)) event.preventDefault();
      else if (!event.repeat) this.press(key);
    });
  }

  /** Shows a game, without starting its clock. */
  open(round: Round): void {
    this.stopClock();
    this.effects.clear();
    this.wayOn = undefined;
    this.view.open(round.game);
    this.input.reset();
    this.hud.open(round.game);
    this.show(round);
    if (round.centre) this.view.centre = round.centre;
  }

  run(round: Round): void {
    this.stopClock();
    round.game.resume();
    this.running = round;
    this.lastTick = performance.now();
    this.ticker = window.setInterval(() => this.tick(), 100);
    this.settle(round);
    this.input.focus({ preventScroll: true });
  }

  /** Says whether a game was running, and still had time. */
  pause(): boolean {
    this.tick();
    const round = this.running;
    if (!round) return false;
    this.hold(round);
    return true;
  }

  /** Pauses and saves a game, whether its clock has started or not. */
  hold(round: Round): void {
    this.stopClock();
    round.game.pause();
    this.effects.clear();
    this.show(round);
    this.save(round);
  }

  private save(round: Round): void {
    round.centre = this.view.centre;
    this.keeper.save(round);
  }

  private stopClock(): void {
    clearInterval(this.ticker);
    this.running = null;
    this.sound.hurry(false);
  }

  private tick(): void {
    const round = this.running;
    if (!round) return;
    const { game } = round;
    const now = performance.now();
    const before = game.state();
    game.advance((now - this.lastTick) / 1000);
    this.lastTick = now;
    const state = game.state();
    if (state.status !== "playing") return this.settle(round);

    this.hud.showTime(game, state);
    this.sound.hurry(isUrgent(state));
    if (isUrgent(state) && !isUrgent(before)) announce("Ten seconds left.");
    if (secondsShown(state) === secondsShown(before)) return;
    advise(adviceFor(round));
    this.save(round);
    if (isUrgent(state)) this.sound.play("tick");
  }

  private press(key: string): void {
    const tool = this.tools[key];
    if (tool) this.act(tool);
  }

  /** The clock catches up first, so that an action is judged at the moment when it was made. */
  private act(action: (round: Round) => void): void {
    this.tick();
    const round = this.running;
    if (!round) return;
    action(round);
    this.settle(round);
  }

  private settle(round: Round): void {
    this.show(round);
    if (round.game.state().status === "playing") return this.save(round);
    this.stopClock();
    this.keeper.finish(round);
  }

  private show(round: Round): void {
    const state = round.game.state();
    this.hud.show(round, state);
    advise(adviceFor(round));
    byId("shuffle").classList.toggle("advised", needsShuffle(round));
    this.view.mark(state, state.standingHint?.move ?? this.wayOn);
  }

  private pick(round: Round, cell: Cell): void {
    const { game } = round;
    const event = game.select(cell);
    if (event.outcome === "selected") this.sound.play("select");
    else if (event.outcome === "deselected") this.sound.play("deselect");
    else if (event.outcome === "frozen") this.refuseIce(cell);
    else if (event.move && event.outcome === "cleared") this.clear(round, event.move, event);
    else if (event.move) this.refuse(game, event.move, event);
  }

  private clear(round: Round, move: Move, event: Selection): void {
    const { game } = round;
    this.wayOn = undefined;
    if (event.reshuffle) round.deadEndAhead = false;
    clearNotice();
    const name = this.view.nameAt(move.a);
    this.sound.play("match", event.combo);
    this.hud.celebrate();
    this.effects.match(move, event);
    this.view.remove(move.a);
    this.view.remove(move.b);
    if (rearranges(event.reshuffle)) this.view.rearrange(game, 300);
    else this.view.fall(event.fell);
    // A shuffle takes tiles out from under their ice, which is no thaw.
    const unfrozen = this.view.freeze(game.mechanics().ice);
    const thawed = rearranges(event.reshuffle) ? [] : unfrozen;
    for (const cell of thawed) this.effects.thaw(cell);
    const news = thawed.map((cell) => `Thawed: ${this.view.placeOf(cell)}.`);
    announce([`Matched ${name} for ${event.points} points.`, ...news].join(" "));

    const { status, combo } = game.state();
    if (status === "playing" && combo === 0) notify("No combo: that only wins back an undone pair.");
    if (!rearranges(event.reshuffle)) return;
    this.sound.play("shuffle");
    const remedy = event.reshuffle === "relocated" ? rescueWords(unfrozen) : "the tiles were shuffled";
    notify(`No moves were left, so ${remedy}.`);
  }

  private refuseIce(cell: Cell): void {
    this.sound.play("refuse");
    this.view.shake(cell);
    notify("Frozen. Clear a tile beside it to thaw it.", "refusal");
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
      notify("Every way between them is blocked.", "refusal");
    }
  }

  private hint(round: Round): void {
    const { game } = round;
    const again = game.state().standingHint?.outcome === "unproven";
    const { move: given, outcome } = again ? game.hintWithin(longerSearch) : game.hint();
    if (outcome === "position_lost") round.deadEndAhead = true;
    this.wayOn = outcome === "position_lost" ? game.moves()[0] : undefined;
    const move = given ?? this.wayOn;
    this.sound.play(given ? "hint" : "refuse");
    const remark = (again ? secondHintRemarks : hintRemarks)[outcome];
    if (needsShuffle(round)) clearNotice();
    else if (remark) notify(remark, move ? "news" : "refusal");
    if (!move) return;
    announce(`Hint: ${this.view.nameAt(move.a)} at ${this.view.placeOf(move.a)} and at ${this.view.placeOf(move.b)}.`);
    this.view.reveal(move);
  }

  private shuffle(round: Round): void {
    const { game } = round;
    const { ice } = game.mechanics();
    const outcome = game.shuffle();
    if (!rearranges(outcome)) return notify("No shuffle would help here. Undo, or restart.", "refusal");
    this.rearrange(round, "shuffle");
    if (outcome === "relocated") notify(`No shuffle would help, so ${rescueWords(ice)}.`);
    else announce("Shuffled.");
  }

  private undo(round: Round): void {
    const { game } = round;
    const before = game.state();
    if (!game.undo()) return notify("There is nothing to undo.");
    this.rearrange(round, "undo");
    if (needsShuffle(round)) return;
    if (game.state().tilesLeft > before.tilesLeft) notify("Undone. Pairs won back build no combo.");
    else notify(before.combo > 0 ? "Undone. That ends your combo." : "Undone.");
  }

  private rearrange(round: Round, cue: "shuffle" | "undo"): void {
    const { game } = round;
    round.deadEndAhead = false;
    this.wayOn = undefined;
    clearNotice();
    this.sound.play(cue);
    this.effects.clear();
    this.view.rearrange(game);
    this.view.freeze(game.mechanics().ice);
  }
}
