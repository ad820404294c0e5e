// Writes dist/development/: the package once more, with each .wasm file inside the script that loads it.
// A dev server such as Vite's moves a package's scripts away from its other files, or refuses to serve those.
// It asks for the "development" export, while a production build keeps the smaller, separate files.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const wasmAddress = /new URL\(["']([\w./-]+\.wasm)["'], ?import\.meta\.url\)/g;

rmSync("dist/development", { recursive: true, force: true });
for (const script of readdirSync("dist", { recursive: true }).filter((name) => name.endsWith(".js"))) {
  const [from, to] = [join("dist", script), join("dist/development", script)];
  const embedded = (_, file) =>
    `new URL("data:application/wasm;base64,${readFileSync(join(dirname(from), file), "base64")}")`;
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, readFileSync(from, "utf8").replace(wasmAddress, embedded));
}
