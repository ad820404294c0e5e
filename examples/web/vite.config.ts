import { defineConfig } from "vite";
import { iconSprite, tileFaces } from "./plugins/art";
import { licences } from "./plugins/licences";
import { pageFrame, pages } from "./plugins/pages";

export default defineConfig({
  base: "./", // so that the site works from any sub-path
  appType: "mpa",
  plugins: [pageFrame(), tileFaces(), iconSprite(), licences()],
  build: { target: "es2022", rollupOptions: { input: pages.map(({ folder }) => `${folder}index.html`) } },
  server: { fs: { allow: [".", "../../bindings/js"] } },
});
