import {
  type CallOptions,
  DeclarationError,
  type Preview,
  type Tool,
  ToolError,
  defineTool,
} from "@namepack/core";
import { throwIfAny } from "@namepack/core/internal";
import { connectApi } from "../request/connection.js";
import type { ApiOptions, Credential, SenderOptions } from "../request/options.js";
import { type RouteTable, routeTable } from "../request/routes.js";
import { type Execution, createSender, optionIssue, senderIssues } from "../request/sender.js";
import { addedSecrets } from "./added-secrets.js";
import { fieldIssues, routeIssues } from "./endpoint-issues.js";
import type { Endpoint, HttpCall, HttpRequest, Procedure, ToolFactory } from "./endpoint.js";
import { type Runner, endpointRunner } from "./run-endpoint.js";
import { type BodyFormat, serialise } from "./serialise.js";

interface FactoryOptions<PackKey extends string> extends ApiOptions {
  /** The key of the pack that the tools belong to. */
  readonly pack: PackKey;
  /** The pack's id, which tells an approval for this account from one for another under the same key. */
  readonly id?: string;
  /** The pack's title, for people. */
  readonly title?: string;
  /** Tells the model what the pack is for, such as which of two accounts it is. */
  readonly description?: string;
  /** Which credential the tools use. It describes them, and finds nothing. */
  readonly provider?: string;
  /** `json` by default. */
  readonly bodyFormat?: BodyFormat;
  /**
   * The API's other routes, as `"DELETE files/trash"`, or a path alone for every method. A path value that
   * would reach one of them, or another of this factory's endpoints, is refused.
   */
  readonly routes?: readonly string[];
}

export interface ApiKeyFactoryOptions<PackKey extends string = string> extends FactoryOptions<PackKey> {
  readonly headers: NonNullable<ApiOptions["headers"]>;
}

export interface OAuthFactoryOptions<PackKey extends string = string> extends FactoryOptions<PackKey> {
  readonly credential: Credential;
  readonly provider: string;
}

/** What the tools of one factory share, beside their sender. */
interface Api {
  readonly bodyFormat: BodyFormat;
  readonly routes: RouteTable;
}

async function runWith(run: Runner, execution: Execution, tool: Tool, input: unknown, api: Api) {
  const send = (request: HttpRequest, idempotencyKey?: string) =>
    execution.send(() => {
      const wire = serialise(request, api.bodyFormat, api.routes);
      const readOnly = wire.readOnly ?? (tool.readOnly || wire.method === "GET" || wire.method === "HEAD");
      const secrets = addedSecrets(wire, input);
      return Object.assign(wire, { readOnly, scopes: tool.scopes, secrets, idempotencyKey });
    });
  const { idempotencyKey } = execution;
  // In Node 20, a spread that is followed by new fields takes several times as long.
  const call = Object.assign({}, execution.call, {
    idempotencyKey,
    send: ((request) => send(request)) as HttpCall["send"],
  });
  return run(input as never, call, (request) => send(request, idempotencyKey));
}

/** A preview is made before anyone has allowed the call, so it must not write. */
function previewRunner(name: string, preview: NonNullable<Endpoint["preview"]>): Runner {
  return (input, call) => {
    const send = async (request: HttpRequest) => {
      if (request.readOnly ?? /^(?:GET|HEAD)$/i.test(request.method)) return call.send(request);
      throw new TypeError(
        `${name}: a preview may only read. Mark a request that changes nothing \`readOnly\`.`,
      );
    };
    return preview(input, { ...call, send: send as HttpCall["send"] });
  };
}

function toolFactory<PackKey extends string>(
  options: FactoryOptions<PackKey> & SenderOptions,
): ToolFactory<PackKey> {
  const { pack, provider, bodyFormat = "json", routes = [] } = options;
  const issues = senderIssues(pack, options);
  if (bodyFormat !== "json" && bodyFormat !== "form") {
    issues.push(optionIssue(pack, "bodyFormat", 'bodyFormat must be "json" or "form"'));
  }
  if (!Array.isArray(routes) || !routes.every((route) => typeof route === "string")) {
    issues.push(optionIssue(pack, "routes", 'routes must be a list such as ["DELETE files/trash"]'));
  }
  throwIfAny(issues);
  const { baseUrl, execute, isKeyed, idempotencyWindowMs } = createSender(pack, options);
  const { connection, addTool } = connectApi(pack, { ...options });
  const api = { bodyFormat, routes: routeTable(routes) };
  const identity = { key: pack, id: options.id, title: options.title, description: options.description };
  const origin = (identity.id || identity.title || identity.description) && { pack: identity };

  function declare(definition: Endpoint | Procedure, run: Runner): Tool {
    const { name, description, title, input, readOnly, scopes, examples, preview } = definition;
    // What a procedure sends may depend on what it reads, so only its author knows whether it can run again.
    const keyed = !("execute" in definition) && isKeyed(String(definition.method).toUpperCase());
    const idempotent = definition.idempotent ?? keyed;
    const traits = { name, description, title, input, readOnly, idempotent, scopes, pack, provider, baseUrl };
    const tool: Tool = defineTool({
      ...traits,
      examples,
      connection,
      idempotencyWindowMs: idempotent ? idempotencyWindowMs : undefined,
      preview:
        preview &&
        ((parsed: unknown, call: CallOptions) =>
          // Without the call's key, so that a preview changes none of the keys that the call derives from it.
          execute({ ...call, idempotencyKey: undefined, attempt: undefined }, (execution) =>
            runWith(previewRunner(name, preview), execution, tool, parsed, api),
          ) as Promise<Preview>),
      execute: (parsed, call) =>
        execute(call, (execution) => runWith(run, execution, tool, parsed, api), { name, input: parsed }),
    });
    addTool(tool);
    return origin ? Object.freeze({ ...tool, origin }) : tool;
  }

  function declareEndpoint(endpoint: Endpoint): Tool {
    const faults = routeIssues(pack, endpoint);
    let tool: Tool;
    try {
      tool = declare(endpoint, faults.length > 0 ? () => undefined : endpointRunner(endpoint));
    } catch (error) {
      throw DeclarationError.isInstance(error) ? new DeclarationError([...error.issues, ...faults]) : error;
    }
    throwIfAny(faults.length > 0 ? faults : fieldIssues(pack, endpoint, tool.inputSchema));
    api.routes.add(`${endpoint.method} ${endpoint.path}`);
    return tool;
  }

  return ((definition: Endpoint | Procedure) => {
    if (!("execute" in definition)) return declareEndpoint(definition);
    const { execute: run } = definition;
    return declare(definition, (input, call) => run(input, call));
  }) as ToolFactory<PackKey>;
}

/** Declares tools for an API that takes a key in a header. */
export function apiKeyToolFactory<const PackKey extends string>(
  options: ApiKeyFactoryOptions<PackKey>,
): ToolFactory<PackKey> {
  const unset = "headers" in options && options.headers === undefined;
  return toolFactory(unset ? { ...(options as FactoryOptions<PackKey>), headers: () => undefined } : options);
}

const NO_CREDENTIAL: Credential = {
  token() {
    throw new ToolError("this pack was given no `credential`.", { code: "unauthorized" });
  },
};

/** Declares tools for an API that takes tokens from a `Credential`, and renews one that the API rejects. */
export function oauthToolFactory<const PackKey extends string>(
  options: OAuthFactoryOptions<PackKey>,
): ToolFactory<PackKey> {
  return toolFactory({ ...options, credential: options.credential ?? NO_CREDENTIAL });
}
