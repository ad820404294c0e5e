import { loadOnet } from "gridpuzzle";
import { startPage } from "../common/page";
import { App } from "./app";

startPage(loadOnet(), (onet) => new App(onet).start());
