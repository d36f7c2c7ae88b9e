import { ToolError, adoptPack, suggestRenames } from "@namepack/core";
import { type ReadOnlyRule, foreignTool, isReadOnly } from "../../foreign-tool.js";
import type { ListedTool } from "../../mcp-client.js";
import type { Adoptable } from "../naming/adoptable.js";
import type { Upstream } from "../upstream/upstream.js";
import { takingLongIntegers } from "./long-integer-tool.js";
import { type Route, callUpstream } from "./call-upstream.js";

interface AdoptableOptions extends Pick<Route, "key" | "timeoutMs" | "loginCommand"> {
  readonly id: string;
  readonly title: string;
  readonly description?: string | undefined;
  readonly readOnly?: ReadOnlyRule | undefined;
  /** Stands for the server and the credential that calls reach. */
  readonly account: string;
  /** Whose connection it is. A call for anyone else is refused. */
  readonly user?: string | undefined;
}

export function checkUser(owner: string | undefined, user: string | undefined): void {
  if (owner === undefined || user === undefined || user === owner) return;
  throw new ToolError("this tool belongs to another user's connection.", { code: "unauthorized" });
}

/** With no title, the label is made of the name. */
function withoutSecretTitle(tool: ListedTool, hide: Upstream["hide"]): ListedTool {
  const titles = [tool.title, tool.annotations?.title];
  if (titles.every((title) => typeof title !== "string" || hide(title) === title)) return tool;
  return { ...tool, title: undefined, annotations: { ...tool.annotations, title: undefined } };
}

/** Some of the tools that a server lists now. They keep working when it is reconnected. */
export function adoptable(
  upstream: Upstream,
  wanted: readonly ListedTool[],
  options: AdoptableOptions,
): Adoptable {
  const { key, id, title, description, readOnly, timeoutMs, account, user, loginCommand } = options;
  const protocol = upstream.listing?.protocol ?? "legacy";
  const route: Route = { upstream, key, protocol, timeoutMs, loginCommand };
  const connection = { account: async () => account };
  const tools = wanted.map((listed) => {
    const isRead = isReadOnly(listed, readOnly);
    const tool = foreignTool(
      withoutSecretTitle(listed, upstream.hide),
      readOnly,
      async (own, input, call) => {
        checkUser(user, call.user);
        return callUpstream(route, own, isRead, input, call);
      },
    );
    return takingLongIntegers({ ...tool, connection }, listed);
  });
  const names = tools.map(({ name }) => name);
  return {
    suggestRenames: (naming) => suggestRenames(names, { key, ...naming }),
    adopt({ onRead, ...naming }) {
      for (const name of names) onRead(name);
      return adoptPack({ key, id, title, description, tools, ...naming });
    },
  };
}
