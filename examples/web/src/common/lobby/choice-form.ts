// The menu's form. Its radio buttons say what may be chosen, whether there, in a link or in storage.
// A link falls back on the one that is `checked`, and a newcomer's menu on that or on one with `data-first-visit`.
import { byId } from "../dom";
import type { LinkReader } from "../link";
import { loadRecord, updateRecord } from "../storage";
import type { Choice } from "./round";

export class ChoiceForm {
  private readonly form = byId("setup", HTMLFormElement);
  private readonly radios = [...this.form.querySelectorAll("input")];
  readonly names = [...new Set(this.radios.map(({ name }) => name))];

  constructor(
    private readonly key: string,
    onPlay: (choice: Choice) => void,
  ) {
    for (const radio of this.radios) if ("firstVisit" in radio.dataset) radio.checked = true;
    this.check(loadRecord(key));
    this.form.addEventListener("change", () => updateRecord(key, this.chosen()));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onPlay(this.chosen());
    });
  }

  /** Fills the form in, now and on later visits. */
  offer(choice: Choice): void {
    this.check(choice);
    updateRecord(this.key, choice);
  }

  /** Nothing, if any value is not on offer. */
  fromRecord(record: Record<string, unknown>): Choice | undefined {
    if (!this.names.every((name) => this.offered(name, record[name]))) return undefined;
    return this.choose((name) => String(record[name]));
  }

  fromLink(link: LinkReader): Choice {
    return this.choose((name) => {
      const usual = this.radios.find((radio) => radio.name === name && radio.defaultChecked)?.value ?? "";
      return link.take(name, (text) => this.offered(name, text.toLowerCase()), `it is “${usual}”`) ?? usual;
    });
  }

  private check(values: Record<string, unknown>): void {
    for (const radio of this.radios) if (values[radio.name] === radio.value) radio.checked = true;
  }

  private chosen(): Choice {
    return this.choose((name) => (this.form.elements.namedItem(name) as RadioNodeList).value);
  }

  private choose(valueOf: (name: string) => string): Choice {
    return Object.fromEntries(this.names.map((name) => [name, valueOf(name)]));
  }

  private offered(name: string, value: unknown): string | undefined {
    return this.radios.find((radio) => radio.name === name && radio.value === value)?.value;
  }
}
