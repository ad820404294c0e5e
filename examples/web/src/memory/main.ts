import { loadMemory } from "gridpuzzle/memory";
import { Lobby } from "../common/lobby/lobby";
import { startPage } from "../common/page";
import { PlayScreen } from "./play-screen";
import { MemoryRound } from "./round";

startPage(loadMemory(), (memory) => {
  new Lobby<MemoryRound>({
    name: "memory",
    deal: (choice, seed) => new MemoryRound(memory, choice, seed),
    makeScreen: (host) => new PlayScreen(host),
  }).start();
});
