// Emscripten writes the module itself, as dist/memory-engine.js.
import type { CreateEngine } from "./bind.js";

declare const createEngine: CreateEngine;
export default createEngine;
