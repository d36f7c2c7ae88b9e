import { type Pack, type Tool, definePack } from "@namepack/core";
import { type Credential, type HttpReply, type ToolFactory, oauthToolFactory } from "@namepack/http";
import { packSettings } from "../shared/settings.js";
import { VARIABLES, refusing } from "./credential.js";
import { environmentCredential } from "./environment-credential.js";

export interface GooglePackOptions<Key extends string = string> {
  /** From `googleCredential`. Under its default key, a pack without this option reads the environment. */
  readonly credential?: Credential | undefined;
  /** Another key, as for a second account. */
  readonly key?: Key;
  /** Stands for the root of Google's host, like the `rootUrl` of Google's own clients. */
  readonly baseUrl?: string;
  /** The limit on a whole call. 30 seconds by default. */
  readonly timeoutMs?: number;
  /** The limit on one reply, such as a download. 10 MB by default. */
  readonly maxResponseBytes?: number;
  readonly fetch?: typeof fetch;
}

interface Service<Member extends Tool> {
  readonly defaultKey: string;
  readonly title: string;
  readonly rootUrl: string;
  readonly tools: (tool: ToolFactory) => readonly Member[];
}

/** Gmail, Calendar and Drive also report a rate limit as a 403. The request was not carried out. */
function shouldRetry({ status, data }: HttpReply): true | undefined {
  const limited = status === 403 && /"reason":"(?:userR|r)ateLimitExceeded"/.test(JSON.stringify(data));
  return limited || undefined;
}

export function googlePack<Key extends string, Member extends Tool>(
  { defaultKey, title, rootUrl, tools }: Service<Member>,
  options: GooglePackOptions<Key>,
): Pack<Key, Member["name"]> {
  const others = ["baseUrl", "timeoutMs", "maxResponseBytes", "fetch"];
  const settings = packSettings(options, { defaultKey, account: ["credential"], others });
  const { key, baseUrl = rootUrl, timeoutMs, maxResponseBytes, fetch } = options;
  const credential = settings.fromEnvironment
    ? environmentCredential(settings, fetch)
    : options.credential || refusing(() => settings.missing("credential", VARIABLES.refreshToken));
  const shared = { provider: "google", baseUrl, credential, shouldRetry, timeoutMs, maxResponseBytes, fetch };
  const tool = oauthToolFactory({ pack: defaultKey, ...shared });
  return definePack({ key: (key ?? defaultKey) as Key, title, provider: "google", tools: tools(tool) });
}
