import { loadOnet } from "gridpuzzle";
import { App } from "./app";
import { byId } from "./dom";

// Focus shows only for a player who is using keys. :focus-visible alone would also show it as the page opens.
document.addEventListener("keydown", () => document.body.classList.add("keyboard"));
document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));

loadOnet().then(
  (onet) => new App(onet).start(),
  (error: unknown) => {
    byId("failure").hidden = false;
    console.error(error);
  },
);
