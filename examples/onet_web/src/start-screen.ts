// The start screen: a form that yields a Choice.
import type { Level, Onet } from "gridpuzzle";
import { type Choice, choiceFrom } from "./choice";
import { byId, element, icon } from "./dom";
import { drawRule } from "./rule-picture";
import { bestScore, loadRecord, saveRecord } from "./storage";
import { capitalised, gravityWords } from "./words";

const mascots: Record<Level, string> = { easy: "art-baby-chick", medium: "art-spouting-whale", hard: "art-owl" };

export class StartScreen {
  readonly element = byId("start");
  private readonly form = byId("setup", HTMLFormElement);

  constructor(
    private readonly onet: Onet,
    onPlay: (choice: Choice) => void,
  ) {
    byId("rule-picture").append(...drawRule(onet));
    byId("levels").append(...onet.levels.map(({ name }) => levelCard(name)));
    for (const gravity of onet.gravities) {
      const input = this.input("gravity", gravity);
      input.title = capitalised(gravityWords[gravity]);
      input.setAttribute("aria-label", input.title);
    }

    const { level, gravity, relaxed } = choiceFrom(onet, loadRecord("choice"));
    this.input("level", level).checked = true;
    this.input("gravity", gravity).checked = true;
    this.input("relaxed", "on").checked = relaxed;

    this.form.addEventListener("change", () => {
      saveRecord("choice", this.choice());
      this.describe();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onPlay(this.choice());
    });
  }

  open(canContinue: boolean): void {
    byId("continue").hidden = !canContinue;
    byId("deal-label").textContent = canContinue ? "New game" : "Play";
    this.describe();
    byId(canContinue ? "continue" : "deal").focus({ preventScroll: true });
  }

  private choice(): Choice {
    return choiceFrom(this.onet, Object.fromEntries(new FormData(this.form)));
  }

  private input(name: string, value: string): HTMLInputElement {
    const found = [...this.form.querySelectorAll("input")].find((one) => one.name === name && one.value === value);
    if (!found) throw new Error(`the form offers no ${name} named ${value}`);
    return found;
  }

  private describe(): void {
    const choice = this.choice();
    byId("gravity-words").textContent = gravityWords[choice.gravity];
    for (const { name, rows, cols, kinds, timeLimit } of this.onet.levels) {
      const best = bestScore({ ...choice, level: name });
      byId(`${name}-size`).textContent = `${rows} × ${cols}${choice.relaxed ? "" : ` · ${timeLimit} s`}`;
      byId(`${name}-kinds`).textContent = `${kinds} kinds`;
      byId(`${name}-best`).replaceChildren(...(best ? [icon("art-crown"), `Best ${best}`] : ["No best yet"]));
    }
  }
}

function levelCard(level: Level): HTMLElement {
  const input = Object.assign(element("input"), { type: "radio", name: "level", value: level });
  const lines = ["size", "kinds", "best"].map((part) =>
    Object.assign(element("span", part), { id: `${level}-${part}` }),
  );
  const title = element("b", "", capitalised(level));
  return element("label", `level ${level}`, input, icon(mascots[level]), title, ...lines);
}
