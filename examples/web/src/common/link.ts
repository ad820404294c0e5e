// Addresses that name a board, such as ?level=hard&seed=7.
import { element } from "./dom";
import { remark } from "./notices";

const quoted = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** A sentence about the names in the page's address that are none of these, if there are any. */
export function strayParameters(parameters: string[]): string[] {
  const addedByOtherSites = /^utm_|clid$/;
  const names = [...new URLSearchParams(location.search).keys()];
  const stray = names.filter((name) => !parameters.includes(name) && !addedByOtherSites.test(name)).slice(0, 3);
  return stray.length ? [`Unknown parameter ${stray.map(quoted).join(", ")}: try ${parameters.join(", ")}.`] : [];
}

export const addressHas = (parameters: string[]): boolean =>
  parameters.some((name) => new URLSearchParams(location.search).has(name));

/** Takes parameters out of the page's address, so that a reload resumes instead of dealing again. */
export class LinkReader {
  /** A sentence for each parameter that had to fall back. */
  readonly complaints: string[] = [];

  take<Value>(name: string, parse: (text: string) => Value | undefined, fallback: string): Value | undefined {
    const address = new URL(location.href);
    const text = address.searchParams.get(name);
    if (text === null) return undefined;
    address.searchParams.delete(name);
    history.replaceState(history.state, "", address);
    const value = parse(text);
    if (value === undefined) this.complaints.push(`Unknown ${name} ${quoted(text)}, so ${fallback}.`);
    return value;
  }

  takeSeed(): bigint | undefined {
    return this.take("seed", seedFrom, "this is a fresh board");
  }
}

export function seedFrom(text: string): bigint | undefined {
  return /^\d+$/.test(text) && BigInt(text) < 2n ** 64n ? BigInt(text) : undefined;
}

/** Where the clipboard is refused, as on a plain http site, the open sheet shows the link to be copied by hand. */
export async function shareLink(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    remark("Copied. The link opens this very board.");
  } catch {
    const field = Object.assign(element("input"), { value: link, readOnly: true });
    remark(element("label", "", "The clipboard was refused. Copy this link by hand to share the board:", field));
    field.focus();
    field.select();
  }
}
