import { DeclarationError, type Pack, type Tool, definePack } from "@namepack/core";
import { digest } from "@namepack/core/internal";
import { LRUCache } from "lru-cache";
import { isReadOnly } from "../../foreign-tool.js";
import type { Entry } from "../config/read-entry.js";
import { NamingError } from "../naming/adoptable.js";
import { nameServer, unavailablePack } from "../naming/name-server.js";
import type { ConnectOptions } from "../options.js";
import type { Link } from "./pool.js";

/** For this many servers, beside those in use, it is remembered which tool each published name has meant. */
const MAX_SERVERS = 1000;

/** What a pack was made from. While none of it changes, the pack is the same object. */
interface Published {
  readonly tools: unknown;
  readonly readOnly: string;
  readonly offersSignIn: boolean;
  readonly names: Map<string, string>;
  readonly pack: Promise<Pack>;
}

export type Publish = (link: Link, entry: Entry, signInTool: () => Tool) => Promise<Pack>;

/** Makes each link's pack, such that no name that has been published passes to another tool. */
export function createPublisher({ lock, hostPrefix = "" }: ConnectOptions): Publish {
  const published = new WeakMap<Link, Published>();
  const namesByServer = new LRUCache<string, Map<string, string>>({ max: MAX_SERVERS });

  async function namedPack(link: Link, entry: Entry, names: Map<string, string>): Promise<Pack | undefined> {
    const { key, user, upstream, report } = link;
    try {
      const named = await nameServer(upstream, entry, {
        key,
        user,
        report,
        hostPrefix,
        published: names,
        lock,
        lockPath: lock ? "the lock" : "an earlier list",
        mayChoose: false,
        describe: ({ message }) => message,
        renameField: "rename",
      });
      for (const problem of [...named.skipped, ...named.unnamed, ...named.contested]) {
        report("left_out", upstream.hide(problem));
      }
      return named.pack;
    } catch (error) {
      if (!(error instanceof NamingError) && !DeclarationError.isInstance(error)) throw error;
      report("left_out", upstream.hide(error.message));
      return undefined;
    }
  }

  async function makePack(link: Link, entry: Entry, names: Map<string, string>, signIn: Tool | undefined) {
    const pack = link.upstream.listing && (await namedPack(link, entry, names));
    if (!signIn || pack?.tools.some(({ name }) => name.toLowerCase().replaceAll("-", "_") === signIn.name))
      return pack ?? unavailablePack(link.key, entry);
    const { id, title, description } = entry;
    return definePack({ key: link.key, id, title, description, tools: [...(pack?.tools ?? []), signIn] });
  }

  return (link, entry, signInTool) => {
    const tools = link.upstream.listing?.tools;
    const offersSignIn = needsSignIn(link);
    // A function of entries makes its rule anew at each call, and the rule may then say something else.
    const readOnly = entry.readOnly
      ? (tools ?? []).map((tool) => +isReadOnly(tool, entry.readOnly)).join("")
      : "";
    const last = published.get(link);
    if (last && last.tools === tools && last.readOnly === readOnly && last.offersSignIn === offersSignIn)
      return last.pack;
    const server = digest(link.key, entry.id, entry.rename);
    const names = last?.names ?? namesByServer.get(server) ?? new Map<string, string>();
    namesByServer.set(server, names);
    const pack = makePack(link, entry, names, offersSignIn ? signInTool() : undefined);
    published.set(link, { tools, readOnly, offersSignIn, names, pack });
    return pack;
  };
}

export function needsSignIn({ upstream }: Link): boolean {
  return upstream.failure?.needsSignIn === true || upstream.lacksScope();
}
