import { defineConfig } from "vite";
import { iconSprite, tileFaces } from "./plugins/art";
import { licences } from "./plugins/licences";

export default defineConfig({
  base: "./", // so that the site works from any sub-path
  plugins: [
    tileFaces(),
    iconSprite(["art-crown", "art-owl", "art-spouting-whale", "ui-check-bold", "ui-x-bold"]),
    licences(),
  ],
  build: { target: "es2022" },
  server: { fs: { allow: [".", "../../bindings/js"] } },
});
