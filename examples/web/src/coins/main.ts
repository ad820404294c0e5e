import { loadCoins } from "gridpuzzle/coins";
import { Lobby } from "../shared/lobby/lobby";
import { startPage } from "../shared/page";
import { PlayScreen } from "./play-screen";
import { CoinRound } from "./round";

startPage(loadCoins(), (trick) => {
  new Lobby<CoinRound>({
    name: "coins",
    deal: (choice, seed) => new CoinRound(trick, choice, seed),
    makeScreen: (host) => new PlayScreen(host),
  }).start();
});
