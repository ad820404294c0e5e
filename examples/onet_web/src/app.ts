// Leads from screen to screen, and owns the current game.
import type { Game, Onet } from "gridpuzzle";
import { Sound } from "./audio/sound";
import { choiceOf, deal } from "./choice";
import { closeDialogs, pauseDialog, resultDialog, shareLink, showPause, showResult } from "./dialogs";
import { onClick } from "./dom";
import { takeLink } from "./link";
import { clearNotice, notify } from "./notices";
import { PlayScreen } from "./play-screen";
import { StartScreen } from "./start-screen";
import { bestScore, isOver, loadGame, recordScore } from "./storage";

/** Lets the last beam finish, and keeps a hurried click off the result's buttons. */
const resultDelay = 900;

export class App {
  private readonly sound = new Sound();
  private readonly playScreen = new PlayScreen(this.sound, (game) => this.finish(game));
  private readonly startScreen: StartScreen;
  private game: Game | null = null;
  private resultTimer = 0;

  constructor(private readonly onet: Onet) {
    this.startScreen = new StartScreen(onet, (choice) => this.play(deal(onet, choice)));
    this.listen();
  }

  /** Opens a link's board, or else the saved game, or else the start screen. */
  start(): void {
    const link = takeLink(this.onet);
    if (link) {
      this.play(deal(this.onet, link.choice, link.seed));
      if (link.complaints.length) notify(link.complaints.join(" "));
      return;
    }
    const saved = loadGame(this.onet);
    if (typeof saved === "string") {
      this.showMenu();
      if (saved === "damaged") notify("Your saved game could not be read. Please start a new one.");
      return;
    }
    saved.pause();
    this.open(saved);
    this.sound.allowMusic(false);
    showPause(saved, "Welcome back!");
  }

  private listen(): void {
    const withGame = (action: (game: Game) => void) => (): void => {
      if (this.game) action(this.game);
    };
    const resume = withGame((game) => this.resume(game));
    const actions: Record<string, () => void> = {
      "#pause": () => this.pause(),
      "#resume": resume,
      "#back, [data-action=menu]": () => this.showMenu(),
      "#continue": withGame((game) => this.play(game)),
      "#again": withGame((game) => this.play(deal(this.onet, choiceOf(game)))),
      "[data-action=share]": withGame((game) => void shareLink(game)),
      "[data-action=restart]": withGame((game) => {
        game.restart();
        this.play(game);
      }),
    };
    for (const [selector, action] of Object.entries(actions)) onClick(selector, action);
    onClick(".button, .round, .sheet .tool, input", () => this.sound.play("click"));

    // A browser also closes a dialog by itself, as on a phone's back gesture.
    pauseDialog.addEventListener("cancel", resume);
    resultDialog.addEventListener("cancel", () => this.showMenu());

    document.addEventListener("keydown", (event) => {
      if (!["p", "P", "Escape"].includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (event.repeat) return;
      if (pauseDialog.open) resume();
      else if (resultDialog.open && event.key === "Escape") this.showMenu();
      else this.pause();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.pause();
    });
    window.addEventListener("pagehide", () => this.pause());
  }

  private show(screen: StartScreen | PlayScreen): void {
    clearTimeout(this.resultTimer);
    clearNotice();
    closeDialogs();
    for (const other of [this.startScreen, this.playScreen]) other.element.hidden = other !== screen;
  }

  private showMenu(): void {
    this.playScreen.pause();
    this.show(this.startScreen);
    this.startScreen.open(this.game !== null && !isOver(this.game));
    this.sound.allowMusic(true);
  }

  private open(game: Game): void {
    this.show(this.playScreen);
    this.playScreen.open(game);
    if (this.game !== game) this.game?.dispose();
    this.game = game;
  }

  private play(game: Game): void {
    this.open(game);
    this.resume(game);
    if (document.hidden) this.pause();
  }

  private resume(game: Game): void {
    closeDialogs();
    this.playScreen.run(game);
    this.sound.allowMusic(true);
  }

  private pause(): void {
    if (!this.game || !this.playScreen.pause()) return;
    this.sound.allowMusic(false);
    showPause(this.game, "Paused");
  }

  private finish(game: Game): void {
    const { status, score } = game.state();
    const isRecord = recordScore(choiceOf(game), score);
    this.sound.allowMusic(false);
    this.sound.play(status === "won" ? "win" : "lose");
    this.resultTimer = window.setTimeout(() => showResult(game, bestScore(choiceOf(game)), isRecord), resultDelay);
  }
}
