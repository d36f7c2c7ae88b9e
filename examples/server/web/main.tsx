import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { SWRConfig } from "swr";
import { App } from "./app.js";

const POLL_MS = 2_000;

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    {/* Another person can answer a pause at any time, so what the page shows is read again and again. */}
    <SWRConfig value={{ refreshInterval: POLL_MS, errorRetryInterval: POLL_MS, dedupingInterval: 0 }}>
      <App />
    </SWRConfig>
  </StrictMode>,
);
