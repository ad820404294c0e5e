// Leads a puzzle that has no clock from screen to screen, and keeps its games.
import { Sound } from "../audio/sound";
import { celebrate } from "../confetti";
import { closeSheets, openSheet, showFigures } from "../dialogs";
import { byId, onClick } from "../dom";
import { addressHas, LinkReader, seedFrom, shareLink, strayParameters } from "../link";
import { notify } from "../notices";
import { Screens, visitedTrail } from "../screens";
import { type Kept, Shelf } from "../shelf";
import { onOtherTab, parseRecord } from "../storage";
import { showUnfinished } from "../unfinished";
import { ChoiceForm } from "./choice-form";
import type { Choice, Puzzle, Round } from "./round";

/** Lets the last move be seen. */
const resultDelay = 1400;

function linkTo({ choice, seed }: Round): string {
  return new URL(`?${new URLSearchParams({ ...choice, seed: String(seed) }).toString()}`, location.href).href;
}

export class Lobby<Played extends Round> {
  private readonly sound = new Sound();
  private readonly screens = new Screens("start", (screen) => this.travel(screen));
  private readonly resultDialog = byId("result", HTMLDialogElement);
  private readonly shelf: Shelf;
  private readonly form: ChoiceForm;
  private readonly playScreen: { open(round: Played): void };
  private round: Played | undefined;
  /** Set from the end of a game until its result is shown. */
  private resultTimer: number | undefined;

  constructor(private readonly puzzle: Puzzle<Played>) {
    this.shelf = new Shelf(puzzle.name);
    this.form = new ChoiceForm(`${puzzle.name}.v2.choice`, (choice) => this.playNew(choice));
    this.playScreen = puzzle.makeScreen({
      sound: this.sound,
      save: () => this.save(),
      isWatched: () => this.screens.current === "play" && !document.hidden && !document.querySelector("dialog[open]"),
    });
    this.listen();
  }

  /** Opens a link's board, or else the game from before a reload, or else the menu. */
  start(): void {
    const parameters = [...this.form.names, "seed"];
    const news = visitedTrail() ? [] : strayParameters(parameters);
    const damaged = this.shelf.list().filter((kept) => !this.restore(kept));
    for (const kept of damaged) this.shelf.discard(kept);
    if (damaged.length > 0) news.push("A saved game could not be read.");
    if (addressHas(parameters)) news.push(...this.followLink());
    else this.travel(visitedTrail()?.at(-1) ?? "start");
    if (news.length > 0) notify(news.join(" "));
    this.sound.allowMusic(true);
  }

  private listen(): void {
    onClick("#help", () => {
      if (this.resultTimer !== undefined) return this.showResult();
      openSheet(byId("rules", HTMLDialogElement));
    });
    onClick("[data-action=close]", closeSheets);
    onClick("[data-action=menu]", () => this.showMenu());
    onClick("[data-action=share]", () => this.round && void shareLink(linkTo(this.round)));
    onClick("[data-action=again]", () => {
      if (this.resultTimer !== undefined) this.showResult();
      else if (this.round)
        this.playNew(this.round.isOver() ? (this.round.result().next?.choice ?? this.round.choice) : this.round.choice);
    });
    document.addEventListener("visibilitychange", () => {
      if (this.resultDialog.open) this.forgetOnceSeen();
    });
    onOtherTab(`${this.puzzle.name}.`, () => this.updateMenu());
  }

  private travel(screen: string): void {
    const own = this.shelf.current;
    if (screen === "play" && own) this.reopen(own);
    else this.showMenu();
  }

  /** Nothing, if the text is damaged. */
  private restore({ text }: Kept): Played | undefined {
    const record = parseRecord(text);
    const [choice, seed] = [this.form.fromRecord(record), seedFrom(String(record.seed))];
    if (!choice || seed === undefined || !Array.isArray(record.moves)) return undefined;
    const round = this.puzzle.deal(choice, seed);
    return record.moves.every((move) => round.replay(move)) ? round : undefined;
  }

  private shelved(): { kept: Kept; round: Played }[] {
    return this.shelf.list().flatMap((kept) => {
      const round = this.restore(kept);
      return round && kept.lasting ? [{ kept, round }] : [];
    });
  }

  private updateMenu(): void {
    if (this.screens.current !== "start") return;
    const unfinished = this.shelved().map(({ kept, round }) => ({
      summary: round.summary(),
      touched: kept.touched,
      resume: () => this.reopen(kept),
      discard: () => {
        this.shelf.discard(kept);
        this.showMenu();
      },
    }));
    showUnfinished(byId("unfinished"), unfinished);
    byId("deal-label").textContent = unfinished.length ? "New game" : "Play";
  }

  private showMenu(): void {
    this.screens.show();
    this.shelf.stepBack();
    this.updateMenu();
    (document.querySelector<HTMLElement>(".continue") ?? byId("deal")).focus({ preventScroll: true });
    if (this.resultTimer !== undefined) this.showResult();
  }

  private open(round: Played): void {
    this.round = round;
    this.screens.show("play");
    this.playScreen.open(round);
    this.save();
  }

  private reopen(kept: Kept): void {
    const round = this.restore(kept);
    if (!round) return this.showMenu();
    this.shelf.hold(kept);
    this.open(round);
  }

  /** A link to a board that the player has begun leads back to that game. Gives the news. */
  private followLink(): string[] {
    const link = new LinkReader();
    const dealt = this.puzzle.deal(this.form.fromLink(link), link.takeSeed());
    const begun = this.shelved().find(({ round }) => round.moves.length > 0 && linkTo(round) === linkTo(dealt));
    if (!begun) return [...link.complaints, ...this.begin(dealt)];
    this.reopen(begun.kept);
    return [...link.complaints, "You have begun this board already, so here is your game."];
  }

  private playNew(choice: Choice): void {
    for (const news of this.begin(this.puzzle.deal(choice))) notify(news);
  }

  /** Plays a new game, and leaves the last one on the shelf unless nothing was done in it. Gives the news. */
  private begin(round: Played): string[] {
    const last = this.shelf.current && this.restore(this.shelf.current);
    if (last?.moves.length === 0) this.shelf.discard();
    this.shelf.release();
    this.open(round);
    return last?.moves.length ? ["Your unfinished game is kept in the menu."] : [];
  }

  /** A finished game stays on the shelf until its result has been seen. */
  private save(): void {
    if (!this.round) return;
    const { choice, seed, moves } = this.round;
    this.shelf.save(JSON.stringify({ ...choice, seed: String(seed), moves }), moves.length > 0);
    if (this.round.isOver()) this.resultTimer ??= window.setTimeout(() => this.showResult(), resultDelay);
  }

  private showResult(): void {
    clearTimeout(this.resultTimer);
    this.resultTimer = undefined;
    if (!this.round) return;
    const { won, title, text, figures, next } = this.round.result();
    if (next) this.form.offer(next.choice);
    byId("again-label").textContent = next?.label ?? "Play again";
    this.resultDialog.dataset.status = won ? "won" : "lost";
    byId("result-title").textContent = title;
    byId("result-summary").textContent = text;
    byId("see-board").hidden = this.screens.current !== "play";
    showFigures(byId("result-figures"), figures);
    openSheet(this.resultDialog, "unasked");
    this.sound.play(won ? "win" : "lose");
    if (won) celebrate(this.resultDialog);
    this.forgetOnceSeen();
  }

  private forgetOnceSeen(): void {
    if (!document.hidden) this.shelf.discard();
    this.updateMenu();
  }
}
