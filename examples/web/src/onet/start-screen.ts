// The start screen: a form that yields a Choice.
import type { Gravity, Onet } from "gridpuzzle";
import { byId, element, icon } from "../common/dom";
import { loadRecord, updateRecord } from "../common/storage";
import { showUnfinished, type Unfinished } from "../common/unfinished";
import { capitalised, clockFace } from "../common/words";
import { bestScore } from "./best";
import { type Choice, choiceFrom, type FreeLevel, freeLevels } from "./choice";
import { drawRule } from "./rule-picture";
import { gravityIcons, gravityWords, modeOf } from "./words";

const key = "onet.v1.choice";

const mascots: Record<FreeLevel, string> = {
  easy: "art-baby-chick",
  medium: "art-spouting-whale",
  hard: "art-owl",
  classic: "art-dragon-face",
};

export class StartScreen {
  private readonly form = byId("setup", HTMLFormElement);

  constructor(
    private readonly onet: Onet,
    onPlay: (choice: Choice) => void,
  ) {
    byId("rule-picture").append(...drawRule(onet));
    byId("levels").append(...freeLevels(onet).map(({ name }) => levelCard(name)));
    byId("gravities").append(...onet.gravities.map(gravityChip));

    const { level, gravity, relaxed } = choiceFrom(onet, loadRecord(key));
    this.input("level", level).checked = true;
    this.input("gravity", gravity).checked = true;
    this.input("relaxed", "on").checked = relaxed;

    this.form.addEventListener("change", () => {
      updateRecord(key, this.choice());
      this.describe();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onPlay(this.choice());
    });
  }

  update(unfinished: Unfinished[]): void {
    showUnfinished(byId("unfinished"), unfinished);
    byId("deal-label").textContent = unfinished.length ? "New game" : "Play";
    this.describe();
  }

  focus(): void {
    (document.querySelector<HTMLElement>(".continue") ?? byId("deal")).focus({ preventScroll: true });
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
    let footnote = "";
    for (const { name, rows, cols, kinds, timeLimit } of freeLevels(this.onet)) {
      const { score, shared } = bestScore({ ...choice, level: name });
      if (shared) footnote = " * From when all ways to fall shared one best.";
      byId(`${name}-size`).textContent = `${rows} × ${cols}`;
      byId(`${name}-kinds`).textContent = `${kinds} kinds`;
      byId(`${name}-time`).textContent = choice.relaxed || timeLimit === null ? "No timer" : clockFace(timeLimit);
      byId(`${name}-best`).textContent = score ? `Best ${score}${shared ? "*" : ""}` : "No best";
    }
    byId("best-mode").textContent = `Best scores: ${modeOf(choice)}.${footnote}`;
  }
}

function levelCard(level: FreeLevel): HTMLElement {
  const input = Object.assign(element("input"), { type: "radio", name: "level", value: level });
  const lines = ["size", "kinds", "time", "best"].map((part) =>
    Object.assign(element("span", part), { id: `${level}-${part}` }),
  );
  const title = element("b", "", capitalised(level));
  return element("label", `level ${level}`, input, icon(mascots[level]), title, ...lines);
}

function gravityChip(gravity: Gravity): HTMLElement {
  const input = Object.assign(element("input"), { type: "radio", name: "gravity", value: gravity });
  input.title = input.ariaLabel = capitalised(gravityWords[gravity]);
  if (gravity === "none") return element("label", "chip stay", input, "Stay");
  return element("label", "chip", input, icon(gravityIcons[gravity]));
}
