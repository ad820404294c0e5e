// Leads from screen to screen, and owns the current game.
import type { Onet } from "gridpuzzle";
import { Sound } from "../common/audio/sound";
import { ask } from "../common/dialogs";
import { onClick } from "../common/dom";
import { shortcutOf } from "../common/keys";
import { shareLink, strayParameters } from "../common/link";
import { notify } from "../common/notices";
import { Screens, visitedTrail } from "../common/screens";
import type { Kept } from "../common/shelf";
import { onOtherTab } from "../common/storage";
import { recordScore } from "./best";
import { campaignLevels, dealLevel, levelNumbered } from "./campaign/levels";
import { MapScreen } from "./campaign/map-screen";
import { recordStars } from "./campaign/stars";
import { choiceOf, deal } from "./choice";
import { lessonDialog, teach } from "./lesson-sheet";
import { isLearnt, lessonsOf } from "./lessons";
import { linkTo, parameters, takeLink } from "./link";
import { PlayScreen } from "./play-screen";
import { isBegun, isOver, type Round } from "./round";
import { awaitsPlayer, offeredOf, Saves } from "./saves";
import { pauseDialog, resultDialog, showPause, showResult } from "./sheets";
import { StartScreen } from "./start-screen";
import { summaryOf } from "./words";

/** Lets the last beam finish. */
const resultDelay = 900;

export class App {
  private readonly sound = new Sound();
  private readonly screens = new Screens("start", (screen) => this.travel(screen));
  private readonly saves: Saves;
  private readonly startScreen: StartScreen;
  private readonly mapScreen: MapScreen;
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
    this.mapScreen = new MapScreen(onet, (level) => this.playLevel(level));
    this.listen();
  }

  /** Opens a link's board, or else the screen from before a reload, or else the last game, or else the menu. */
  start(): void {
    const news = visitedTrail() ? [] : strayParameters(parameters);
    if (this.saves.dropDamaged()) news.push("A saved game could not be read.");
    const link = takeLink(this.onet);
    if (link) news.push(...link.complaints, ...this.follow(link.round));
    else if (visitedTrail()) this.travel(visitedTrail()?.at(-1) ?? "start");
    else this.reopen(offeredOf(this.saves.list())[0]?.kept);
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
      "#back, [data-action=menu]": () => this.leave(),
      "#campaign": () => this.showMenu("map"),
      "#leave-map": () => this.showMenu(),
      "#rules": withRound((round) => teach(this.onet, lessonsOf(this.onet, round), () => showPause(round, "Paused"))),
      "#again": withRound((round) => this.playOn(round)),
      "[data-action=share]": withRound((round) => void shareLink(linkTo(round))),
      "[data-action=restart]": withRound((round) => this.restart(round)),
    };
    for (const [selector, action] of Object.entries(actions)) onClick(selector, action);

    // A browser also closes a dialog by itself, as on a phone's back gesture.
    pauseDialog.addEventListener("cancel", resume);
    resultDialog.addEventListener("cancel", () => this.leave());

    document.addEventListener("keydown", (event) => {
      const key = shortcutOf(event);
      if (lessonDialog.open || (key !== "p" && key !== "Escape")) return;
      event.preventDefault();
      if (event.repeat) return;
      if (pauseDialog.open) resume();
      else if (resultDialog.open && key === "Escape") this.leave();
      else this.pause();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.pause();
      else if (resultDialog.open) this.saves.discard();
    });
    window.addEventListener("pagehide", () => this.pause());
    onOtherTab("onet.", () => {
      if (this.screens.current !== "play") this.updateMenu();
    });
  }

  private tell(news: string[]): void {
    if (news.length > 0) notify(news.join(" "));
  }

  /** A game that has ended leaves the screen that led to it. */
  private travel(screen: string): void {
    if (screen === "play" && this.saves.current) this.reopen(this.saves.current);
    else this.showMenu(visitedTrail()?.includes("map") ? "map" : "start");
  }

  private updateMenu(): void {
    const entries = this.saves.list();
    this.mapScreen.update(entries.filter(awaitsPlayer));
    this.startScreen.update(
      offeredOf(entries).map(({ kept, summary }) => ({
        summary,
        touched: kept.touched,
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

  private showMenu(menu: "start" | "map" = "start"): void {
    this.playScreen.pause();
    this.saves.stepBack();
    this.screens.show(...(menu === "map" ? [menu] : []));
    this.updateMenu();
    (menu === "map" ? this.mapScreen : this.startScreen).focus();
    this.sound.allowMusic(true);
    if (this.resultTimer !== undefined) this.revealResult();
  }

  private leave(): void {
    this.showMenu(typeof this.round?.level === "number" ? "map" : "start");
  }

  private open(round: Round): void {
    const inCampaign = typeof round.level === "number";
    this.screens.show(...(inCampaign ? ["map"] : []), "play");
    for (const label of document.querySelectorAll(".way-out")) label.textContent = inCampaign ? "Map" : "Menu";
    this.playScreen.open(round);
    if (this.round !== round) this.round?.game.dispose();
    this.round = round;
  }

  /** Shows a game from the shelf, paused or with its result. */
  private reopen(kept: Kept | undefined): void {
    this.playScreen.pause();
    const round = kept && this.saves.take(kept);
    if (!round) return this.showMenu();
    this.open(round);
    this.sound.allowMusic(false);
    if (isOver(round.game)) this.revealResult();
    else showPause(round, "Welcome back!");
  }

  /** A link to a board that the player has begun leads back to that game. Gives the news. */
  private follow(round: Round): string[] {
    const alike = this.saves.list().filter((entry) => awaitsPlayer(entry) && entry.link === linkTo(round));
    const begun = alike.find(({ stage }) => stage === "begun") ?? alike[0];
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

  private playLevel(level: number): void {
    this.follow(dealLevel(this.onet, level));
  }

  /** What the result's main button does. */
  private playOn(round: Round): void {
    const { level, game } = round;
    if (typeof level !== "number") return void this.begin(deal(this.onet, choiceOf(level, game)));
    const next = game.state().status === "won" ? this.levelAfter(round) : level;
    if (next) this.playLevel(next);
    else this.leave();
  }

  private levelAfter({ level }: Round): number | undefined {
    return typeof level === "number" ? levelNumbered(this.onet, level + 1) : undefined;
  }

  private restart(round: Round): void {
    const startAgain = (): void => {
      round.game.restart();
      round.isRecord = round.deadEndAhead = false;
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

  /** In the campaign, the clock waits until all that is new has been explained. */
  private run(round: Round): void {
    const startsLevel = typeof round.level === "number" && !isBegun(round.game);
    const news = startsLevel ? lessonsOf(this.onet, round).filter((lesson) => !isLearnt(lesson)) : [];
    if (news.length) this.playScreen.hold(round);
    teach(this.onet, news, () => {
      this.playScreen.run(round);
      this.sound.allowMusic(true);
      if (document.hidden) this.pause();
    });
  }

  private pause(): void {
    if (!this.round || !this.playScreen.pause()) return;
    this.sound.allowMusic(false);
    showPause(this.round, "Paused");
  }

  /** A finished game stays on the shelf until its result has been seen. */
  private finish(round: Round): void {
    const { status } = round.game.state();
    round.isRecord = recordScore(round);
    if (typeof round.level === "number") recordStars(round.level, round.game);
    this.saves.save(round);
    this.sound.allowMusic(false);
    this.sound.play(status === "won" ? "win" : "lose");
    this.resultTimer = window.setTimeout(() => this.revealResult(), resultDelay);
  }

  private revealResult(): void {
    clearTimeout(this.resultTimer);
    this.resultTimer = undefined;
    if (this.round) showResult(this.round, campaignLevels(this.onet).length);
    if (!document.hidden) this.saves.discard();
    this.updateMenu();
  }
}
