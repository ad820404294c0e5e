import { defineConfig } from "vite";
import { iconSprite } from "./plugins/icon-sprite";
import { licences } from "./plugins/licences";
import { kinds } from "./src/kinds";

export default defineConfig({
  base: "./", // so that the site works from any sub-path
  plugins: [iconSprite([...kinds.map((kind) => kind.icon), "art-crown", "ui-check-bold", "ui-x-bold"]), licences()],
  build: { target: "es2022" },
  server: { fs: { allow: [".", "../../bindings/js"] } },
});
