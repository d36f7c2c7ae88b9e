import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// The page and the Agent Server share an origin, so the session's cookie reaches both.
export default defineConfig({
  root: `${import.meta.dirname}/web`,
  plugins: [react()],
  server: {
    host: "127.0.0.1",
    proxy: {
      "/api/": {
        target: process.env.AGENT_URL ?? "http://127.0.0.1:2024",
        rewrite: (path) => path.replace(/^\/api/, ""),
      },
    },
  },
});
