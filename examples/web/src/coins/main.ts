import { loadCoins } from "gridpuzzle/coins";
import { Lobby } from "../common/lobby/lobby";
import { startPage } from "../common/page";
import { PlayScreen } from "./play-screen";
import { CoinRound } from "./round";

startPage(loadCoins(), (trick) => {
  new Lobby<CoinRound>({
    name: "coins",
    deal: (choice, seed) => new CoinRound(trick, choice, seed),
    makeScreen: (host) => new PlayScreen(host),
  }).start();
});
