// The site's pages, and the HTML that they have in common.
//
// To add a page, give it a row here, a NAME/index.html, and src/NAME/ with main.ts and styles/index.css. A comment such
// as <!-- navigation --> in its HTML stands for a common part, and art.ts brings in each drawing that it names.
import type { Plugin } from "vite";

interface Page {
  /** Its scripts and styles are in src/NAME/. */
  name: string;
  title: string;
  folder: string;
  icon: string;
}

export const pages: Page[] = [
  { name: "onet", title: "Onet", folder: "", icon: "art-strawberry" },
  { name: "memory", title: "Memory", folder: "memory/", icon: "art-elephant" },
  { name: "coins", title: "Coins", folder: "coins/", icon: "art-coin" },
];

export function pageAt(path: string): Page {
  const page = pages.find(({ folder }) => path === `/${folder}index.html`);
  if (!page) throw new Error(`${path} is not among the pages of plugins/pages.ts`);
  return page;
}

const icon = (id: string): string => `<svg aria-hidden="true"><use href="#${id}" /></svg>`;

function soundSwitches(style: "round" | "tool"): string {
  const button = (channel: string, label: string, id: string): string =>
    `<button type="button" class="${style} toggle" data-channel="${channel}">${icon(id)}<span>${label}</span></button>`;
  return button("music", "Music", "ui-music-notes-fill") + button("effects", "Effects", "ui-speaker-high-fill");
}

const action = (name: string, id: string, label: string, attributes = 'class="tool"'): string =>
  `<button ${attributes} data-action="${name}">${icon(id)}${label}</button>`;

/** The controls that src/common/lobby/ works. */
function lobbyParts(): Record<string, string> {
  const leaving = action("share", "ui-link-bold", "Copy link") + action("menu", "ui-house-fill", "Menu");
  const remark = '<p class="remark" role="status"></p>';
  return {
    "deal button": `<button id="deal" class="button go">${icon("ui-play-fill")}<span id="deal-label"></span></button>`,
    "back button": action("menu", "ui-arrow-left-bold", "", 'class="round" aria-label="Back"'),
    "help button": `<button id="help" class="round" aria-label="Help">${icon("ui-question-mark-bold")}</button>`,
    "rules actions": `${action("close", "ui-play-fill", "Play on", 'class="button go"')}
      <div class="actions">${leaving}${soundSwitches("tool")}</div>${remark}`,
    "result sheet": `<dialog id="result" class="result" aria-labelledby="result-title" aria-describedby="result-summary">
      <div class="card sheet">
        <svg aria-hidden="true" class="emblem when-won"><use href="#art-trophy" /></svg>
        <svg aria-hidden="true" class="emblem when-lost"><use href="#art-face-with-spiral-eyes" /></svg>
        <section>
          <h2 id="result-title"></h2>
          <p id="result-summary"></p>
          <dl id="result-figures" class="figures"></dl>
        </section>
        <section>
          ${action("again", "ui-play-fill", '<span id="again-label"></span>', 'class="button go"')}
          <div class="actions">${action("close", "ui-eye-bold", "See board", 'id="see-board" class="tool"')}${leaving}</div>
          ${remark}
        </section>
      </div>
    </dialog>`,
  };
}

/** What stands in for each comment of that name in a page's HTML. */
function parts(page: Page): Record<string, string> {
  const root = page.folder ? "../" : "./";
  const link = ({ title, folder, icon: id }: Page): string =>
    `<a href="${root}${folder}"${folder === page.folder ? ' aria-current="page"' : ""}>${icon(id)}${title}</a>`;
  return {
    head: `<meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="theme-color" content="#7ad7fb" />
      <link rel="icon" href="/favicon.svg" />
      <link rel="stylesheet" href="/src/${page.name}/styles/index.css" />
      <script type="module" src="/src/${page.name}/main.ts"></script>`,
    loading: `<noscript>
        <style>#loading { display: none; }</style>
        <p class="interlude card">${page.title} needs JavaScript. Turn it on, and reload the page.</p>
      </noscript>
      <p id="loading" class="interlude card" role="status">${icon(page.icon)}Loading ${page.title}…</p>
      <p id="failure" class="interlude card" role="alert" hidden>
        ${page.title} could not load its WebAssembly engine. Check your connection, and reload the page.
      </p>`,
    navigation: `<nav class="puzzles" aria-label="Puzzles">${pages.map(link).join("")}</nav>
      <div class="notice-place"></div>`,
    footer: `<footer>${soundSwitches("round")}<a href="${root}licences.txt">Art: Fluent Emoji, Phosphor</a></footer>`,
    "sound switches": soundSwitches("tool"),
    ...lobbyParts(),
    notices: `<div id="notice" role="status"></div>
      <div id="announcer" class="spoken" role="status"></div>`,
  };
}

export function pageFrame(): Plugin {
  return {
    name: "page-frame",
    transformIndexHtml: {
      order: "pre",
      handler(html, { path }) {
        const known = parts(pageAt(path));
        return html.replace(/<!-- ([\w ]+) -->/g, (comment, name: string) => known[name] ?? comment);
      },
    },
  };
}
