import { defineConfig, type UserConfig } from "vite";

const outDir = "../service/static";

const pages: UserConfig = {
  base: "./",
  build: {
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0, // The service's content security policy allows no data: fonts.
    chunkSizeWarningLimit: 800,
    license: { fileName: "licenses.txt" },
    rolldownOptions: { input: ["index.html", "examples/avatar/index.html", "examples/bubbles/index.html"] },
  },
  // The Host header stays the page's own, so the service takes the page for its dashboard.
  server: { proxy: { "/v1": { target: "http://127.0.0.1:8000", ws: true } } },
};

// One readable file with no imports, for other people's pages.
const client: UserConfig = {
  publicDir: false,
  build: {
    outDir,
    emptyOutDir: false,
    minify: false,
    lib: { entry: "src/client/posewire.ts", formats: ["es"], fileName: "posewire" },
  },
};

export default defineConfig(({ mode }) => (mode === "client" ? client : pages));
