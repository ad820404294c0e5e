// How every page starts.
import { byId } from "./dom";
import { watchPresses } from "./guard";

/** Shows that the page is loading until its engine is there, and then calls `start`. */
export function startPage<Engine>(loading: Promise<Engine>, start: (engine: Engine) => void): void {
  // Focus shows only for a player who is using keys. :focus-visible alone would also show it as the page opens.
  document.addEventListener("keydown", () => document.body.classList.add("keyboard"), { capture: true });
  document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
  watchPresses();

  // A page that the browser kept frozen has missed what happened to its games meanwhile.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) location.reload();
  });

  loading
    .finally(() => byId("loading").remove())
    .then(start, (error: unknown) => {
      byId("failure").hidden = false;
      console.error(error);
    });
}
