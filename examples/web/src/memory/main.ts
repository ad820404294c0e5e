import { loadMemory } from "gridpuzzle/memory";
import { Lobby } from "../shared/lobby/lobby";
import { startPage } from "../shared/page";
import { PlayScreen } from "./play-screen";
import { MemoryRound } from "./round";

startPage(loadMemory(), (memory) => {
  new Lobby<MemoryRound>({
    name: "memory",
    deal: (choice, seed) => new MemoryRound(memory, choice, seed),
    makeScreen: (host) => new PlayScreen(host),
  }).start();
});
