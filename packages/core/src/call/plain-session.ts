import { explainUnrecorded } from "../durable/unanswered.js";
import { searchTool } from "../search/search-tool.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import { randomKey } from "../tools/digest.js";
import { unknownTool } from "../surface/unknown-tool.js";
import { hostIn } from "./frames.js";
import { outcomeOf, watchedPause } from "./outcome.js";
import type { Session } from "./session.js";
import { isSignedOut, signIn } from "./sign-in.js";

/**
 * The session of tools that are in no toolbox. It applies no policy and keeps no record. With `pinned`, a model is
 * offered only those, and a search for the rest.
 */
export function plainSession(surface: Surface, pinned?: readonly QualifiedTool[]): Session {
  const search = pinned ? [searchTool(surface)] : [];
  let byName: Map<string, QualifiedTool> | undefined;
  const tools = () =>
    (byName ??= new Map([...search, ...surface.tools].map((each) => [each.qualifiedName, each])));
  const tool = (name: string) => tools().get(name);

  return {
    user: undefined,
    surface,
    offered: pinned ? [...search, ...pinned] : surface.tools,
    tool,
    names: () => [...tools().keys()],
    explain: async (calls) => calls.map(({ name }) => explainUnrecorded(tool(name))),

    call: (request, runtime = {}) =>
      outcomeOf(request, runtime, async (trail) => {
        const { name, args, options = {}, reply } = request;
        const found = search.find(({ qualifiedName }) => qualifiedName === name) ?? resolve(name);
        trail.tool = found;
        const pause = watchedPause(options.host) ?? runtime.interrupt;
        const host = hostIn({ runtime, request, trail }, { ...options.host, pause });
        if (found.origin?.toolbox) return found.call(args, { ...options, host });

        const call = { ...options, idempotencyKey: options.idempotencyKey ?? randomKey(), host };
        const others = () => (reply?.names ?? []).flatMap((each) => tool(each) ?? []);
        if (found.connection) await signIn(found, others, call, pause);
        trail.hasWritten = !found.readOnly;
        try {
          return await found.call(args, call);
        } catch (error) {
          if (isSignedOut(error)) await signIn(found, others, call, pause);
          throw error;
        }
      }),
  };

  function resolve(name: string): QualifiedTool {
    if (pinned && !tool(name)) throw unknownTool(name, tools().keys());
    return surface.resolve(name);
  }
}
