import type { StructuredTool } from "@langchain/core/tools";
import type { JsonSchema, QualifiedTool, Surface } from "@namepack/core";
import type { Runtime, Session } from "@namepack/core/adapter";
import type { HumanMessages } from "../conversation/conversation-of.js";
import { type GraphNode, nodeOf } from "../langgraph/graph-node.js";
import { type RunConfig, messagesFor, optionsOf, toolboxRuntime } from "../langgraph/runtime.js";
import { PackTool, type Route } from "../publish/pack-tool.js";

/** The tools of one step, or of one call: a plain source's, or one user's of a toolbox. */
export interface ToolView {
  readonly session: Session;
  readonly node: GraphNode | undefined;
  /** With a toolbox, this is the open one. */
  readonly surface: Surface;
  /** The names that a model is shown at the start. */
  readonly offered: ReadonlySet<string>;
  has(this: void, name: string): boolean;
  /** For a request to the model. A registered tool may not be replaced there, so this gives that very one. */
  toolNamed(this: void, name: string): StructuredTool;
  /** For a call. One that this user lacks runs nothing, but may be another user's paused call. */
  toolToCall(this: void, name: string): StructuredTool;
}

export interface ToolViews {
  /** The tools that the agent must know from its start. It honours `returnDirect` on no others. */
  readonly registered: readonly StructuredTool[];
  viewFor(config: RunConfig, state: unknown, calling?: Runtime["calling"]): Promise<ToolView>;
}

export interface ViewSource extends Route {
  readonly registered: readonly QualifiedTool[];
  readonly humanMessages: HumanMessages | undefined;
  publish(schema: JsonSchema): JsonSchema;
}

export function toolViews(source: ViewSource): ToolViews {
  const published = new WeakMap<JsonSchema, JsonSchema>();
  const packTool = (tool: Pick<QualifiedTool, "qualifiedName" | "inputSchema">, route: Route) => {
    const { inputSchema } = tool;
    if (!published.has(inputSchema)) published.set(inputSchema, source.publish(inputSchema));
    return new PackTool(tool, published.get(inputSchema) as JsonSchema, route);
  };
  const registered = new Map(source.registered.map((tool) => [tool.qualifiedName, packTool(tool, source)]));
  /** Plain packs have one session, and so one set of tools, for all runs. */
  const made = new WeakMap<
    Session,
    { tools: Map<string, StructuredTool>; offered: Set<string> | undefined }
  >();

  return {
    registered: [...registered.values()],
    async viewFor(config, state, calling) {
      const node = nodeOf(config);
      const step = { node, messages: messagesFor(node, state), humanMessages: source.humanMessages };
      const runtime: Runtime = source.isToolbox
        ? { ...(await toolboxRuntime(step)), loadsTools: true, calling }
        : {};
      const session = await source.open(optionsOf(config, node), runtime);
      const own = made.get(session) ?? { tools: new Map<string, StructuredTool>(), offered: undefined };
      made.set(session, own);

      const route = { ...source, open: async () => session };
      const toolToCall = (name: string): StructuredTool => {
        const tool = session.tool(name);
        if (!tool) return packTool({ qualifiedName: name, inputSchema: { type: "object" } }, route);
        if (!own.tools.has(name)) own.tools.set(name, packTool(tool, route));
        return own.tools.get(name) as StructuredTool;
      };
      return {
        session,
        node,
        get surface() {
          return session.surface;
        },
        get offered() {
          return (own.offered ??= new Set(session.offered.map(({ qualifiedName }) => qualifiedName)));
        },
        has: (name) => session.tool(name) !== undefined,
        toolNamed: (name) => registered.get(name) ?? toolToCall(name),
        toolToCall,
      };
    },
  };
}
