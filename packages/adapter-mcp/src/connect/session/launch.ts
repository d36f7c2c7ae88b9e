export interface LocalServer {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly secrets: readonly string[];
}

export interface RemoteServer {
  readonly url: URL;
  /** `undefined` where the entry does not say. */
  readonly transport: "http" | "sse" | undefined;
  readonly headers: Readonly<Record<string, string>>;
  /** Whether a request to a private address is refused, as it is for an entry that a user may have written. */
  readonly publicOnly?: boolean;
  readonly secrets: readonly string[];
}

/** How to start or reach a server. */
export type Launch = LocalServer | RemoteServer;
