import { createServer } from "node:http";
import { SignInError } from "@namepack/http";
import { CommandError } from "../command-error.js";
import { beforeEnd } from "../end.js";
import { listen } from "../serve/listen.js";
import { note, print } from "../terminal/output.js";

const WAIT_MINUTES = 10;

export interface Redirect {
  readonly uri: string;
  /** Shows the user the page, and has `finish` take the request with which the browser comes back. */
  readonly signInAt: (page: URL, finish: (callbackUrl: string) => Promise<unknown>) => Promise<void>;
}

/** Listens for the browser. A request without the page's `state` is turned away, and the wait goes on. */
export async function awaitRedirect(port = 0): Promise<Redirect> {
  const server = createServer();
  const uri = await listen(server, port);
  beforeEnd(async () => server.close());

  const callbackFor = (state: string | null) =>
    new Promise<string>((resolve, reject) => {
      const late = new CommandError(`nobody signed in within ${WAIT_MINUTES} minutes.`);
      setTimeout(() => reject(late), WAIT_MINUTES * 60_000).unref();
      server.on("request", ({ url = "" }, response) => {
        response.setHeader("content-type", "text/plain; charset=utf-8");
        if (URL.parse(url, uri)?.searchParams.get("state") !== state) {
          response.writeHead(400).end("This is not the sign-in that namepack is waiting for.\n");
          return;
        }
        response.on("close", () => {
          server.close();
          resolve(url);
        });
        response.end("You can close this tab, and go back to the terminal.\n");
      });
    });

  return {
    uri,
    async signInAt(page, finish) {
      const callback = callbackFor(page.searchParams.get("state"));
      note("Open this address in a browser on this machine, and sign in:");
      print([page.href]);
      await finish(await callback).catch((error: unknown) => {
        throw error instanceof SignInError ? new CommandError(`${error.message} Nothing was saved.`) : error;
      });
    },
  };
}
