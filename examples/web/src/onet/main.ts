import { loadOnet } from "gridpuzzle";
import { startPage } from "../shared/page";
import { App } from "./app";

startPage(loadOnet(), (onet) => new App(onet).start());
