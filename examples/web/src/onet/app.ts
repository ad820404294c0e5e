// Leads from screen to screen, and owns the current game.
import type { Onet } from "gridpuzzle";
import { Sound } from "../shared/audio/sound";
import { ask, closeSheets } from "../shared/dialogs";
import { onClick } from "../shared/dom";
import { shortcutOf } from "../shared/keys";
import { notify } from "../shared/notices";
import { Screens, visitedTrail } from "../shared/screens";
import type { Kept } from "../shared/shelf";
import { onOtherTab } from "../shared/storage";
import { recordScore } from "./best";
import { choiceOf, deal } from "./choice";
import { linkTo, strayParameters, takeLink } from "./link";
import { PlayScreen } from "./play-screen";
import { isBegun, isOver, type Round } from "./round";
import { Saves } from "./saves";
import { pauseDialog, remark, resultDialog, shareLink, showPause, showResult } from "./sheets";
import { StartScreen } from "./start-screen";
import { summaryOf } from "./words";

/** Lets the last beam finish. */
const resultDelay = 900;

export class App {
  private readonly sound = new Sound();
  private readonly screens = new Screens("start", (screen) => this.travel(screen));
  private readonly saves: Saves;
  private readonly startScreen: StartScreen;
  private readonly playScreen = new PlayScreen(this.sound, {
    save: (round) => this.saves.save(round),
    finish: (round) => this.finish(round),
  });
  private round: Round | undefined;
  /** Set from the end of a game until its result is shown. */
  private resultTimer: number | undefined;

  constructor(private readonly onet: Onet) {
    this.saves = new Saves(onet);
    this.startScreen = new StartScreen(onet, (choice) => this.tell(this.begin(deal(onet, choice))));
    this.listen();
  }

  /** Opens a link's board, or else the screen from before a reload, or else the last game, or else the menu. */
  start(): void {
    const news = visitedTrail() ? [] : strayParameters();
    if (this.saves.dropDamaged()) news.push("A saved game could not be read.");
    const link = takeLink(this.onet);
    if (link) news.push(...link.complaints, ...this.follow(deal(this.onet, link.choice, link.seed)));
    else this.travel(visitedTrail()?.at(-1) ?? (visitedTrail() ? "start" : "play"));
    this.tell(news);
  }

  private listen(): void {
    const withRound = (action: (round: Round) => void) => (): void => {
      if (this.round) action(this.round);
    };
    const resume = withRound((round) => this.resume(round));
    const actions: Record<string, () => void> = {
      "#pause": () => this.pause(),
      "#resume": resume,
      "#back, [data-action=menu]": () => this.showMenu(),
      "#again": withRound((round) => this.begin(deal(this.onet, choiceOf(round)))),
      "[data-action=share]": withRound((round) => void shareLink(round)),
      "[data-action=restart]": withRound((round) => this.restart(round)),
    };
    for (const [selector, action] of Object.entries(actions)) onClick(selector, action);

    // A browser also closes a dialog by itself, as on a phone's back gesture.
    pauseDialog.addEventListener("cancel", resume);
    resultDialog.addEventListener("cancel", () => this.showMenu());

    document.addEventListener("keydown", (event) => {
      const key = shortcutOf(event);
      if (key !== "p" && key !== "Escape") return;
      event.preventDefault();
      if (event.repeat) return;
      if (pauseDialog.open) resume();
      else if (resultDialog.open && key === "Escape") this.showMenu();
      else this.pause();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.pause();
      else if (resultDialog.open) this.saves.discard();
    });
    window.addEventListener("pagehide", () => this.pause());
    onOtherTab("onet.", () => {
      if (this.screens.current === "start") this.updateMenu();
    });
  }

  private tell(news: string[]): void {
    if (news.length === 0) return;
    if (pauseDialog.open || resultDialog.open) remark(news.join(" "));
    else notify(news.join(" "));
  }

  private travel(screen: string): void {
    const [last] = this.saves.list();
    if (screen === "play" && last) this.reopen(last.kept);
    else this.showMenu();
  }

  private updateMenu(): void {
    this.startScreen.update(
      this.saves.list().map(({ kept, summary }) => ({
        summary,
        resume: () => {
          this.reopen(kept);
          if (this.round && pauseDialog.open) this.resume(this.round);
        },
        discard: () => {
          this.saves.discard(kept);
          this.showMenu();
        },
      })),
    );
  }

  private showMenu(): void {
    this.playScreen.pause();
    this.screens.show();
    this.updateMenu();
    this.startScreen.focus();
    this.sound.allowMusic(true);
    if (this.resultTimer !== undefined) this.revealResult();
  }

  private open(round: Round): void {
    this.screens.show("play");
    this.playScreen.open(round);
    if (this.round !== round) this.round?.game.dispose();
    this.round = round;
  }

  /** Shows a game from the shelf, paused or with its result. */
  private reopen(kept: Kept): void {
    this.playScreen.pause();
    const round = this.saves.take(kept);
    if (!round) return this.showMenu();
    this.open(round);
    this.sound.allowMusic(false);
    if (isOver(round.game)) this.revealResult();
    else showPause(round, "Welcome back!");
  }

  /** A link to a board that the player has begun leads back to that game. Gives the news. */
  private follow(round: Round): string[] {
    const begun = this.saves.list().find(({ link, stage }) => stage === "begun" && link === linkTo(round));
    if (!begun) return this.begin(round);
    this.reopen(begun.kept);
    return ["You have begun this board already, so here is your game."];
  }

  /** Plays a new game, and leaves the last one on the shelf. Gives the news. */
  private begin(round: Round): string[] {
    this.saves.setAside();
    const othersWait = this.saves.list().some(({ stage }) => stage === "begun");
    this.open(round);
    this.resume(round);
    return othersWait ? ["Your unfinished game is kept in the menu."] : [];
  }

  private restart(round: Round): void {
    const startAgain = (): void => {
      round.game.restart();
      round.isRecord = false;
      this.open(round);
      this.run(round);
    };
    if (isOver(round.game) || !isBegun(round.game)) return startAgain();
    ask(
      { title: "Start again?", text: `You would lose: ${summaryOf(round)}`, yes: "Start again", no: "Keep it" },
      startAgain,
    );
  }

  /** If another tab has played on since this one first looked at the game, play goes on from there. */
  private resume(round: Round): void {
    const newer = this.saves.newer();
    if (newer) this.reopen(newer);
    if (!resultDialog.open) this.run(this.round ?? round);
  }

  private run(round: Round): void {
    closeSheets();
    this.playScreen.run(round);
    this.sound.allowMusic(true);
    if (document.hidden) this.pause();
  }

  private pause(): void {
    if (!this.round || !this.playScreen.pause()) return;
    this.sound.allowMusic(false);
    showPause(this.round, "Paused");
  }

  /** A finished game stays on the shelf until its result has been seen. */
  private finish(round: Round): void {
    const { status, score } = round.game.state();
    round.isRecord = recordScore(choiceOf(round), score);
    this.saves.save(round);
    this.sound.allowMusic(false);
    this.sound.play(status === "won" ? "win" : "lose");
    this.resultTimer = window.setTimeout(() => this.revealResult(), resultDelay);
  }

  private revealResult(): void {
    clearTimeout(this.resultTimer);
    this.resultTimer = undefined;
    if (this.round) showResult(this.round);
    if (!document.hidden) this.saves.discard();
    this.updateMenu();
  }
}
