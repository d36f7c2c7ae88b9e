import { DeclarationError, type Tool, ToolError, defineTool } from "@namepack/core";
import { throwIfAny } from "@namepack/core/internal";
import type { ApiOptions, Credential, SenderOptions } from "../request/options.js";
import { type Execution, createSender, optionIssue, senderIssues } from "../request/sender.js";
import { addedSecrets } from "./added-secrets.js";
import { fieldIssues, routeIssues } from "./endpoint-issues.js";
import type { Endpoint, HttpCall, HttpRequest, Procedure, ToolFactory } from "./endpoint.js";
import { endpointRunner } from "./run-endpoint.js";
import { type BodyFormat, serialise } from "./serialise.js";

interface FactoryOptions<PackKey extends string> extends ApiOptions {
  /** The key of the pack that the tools belong to. */
  readonly pack: PackKey;
  /** Which credential the tools use. It describes them, and finds nothing. */
  readonly provider?: string;
  /** `json` by default. */
  readonly bodyFormat?: BodyFormat;
}

export interface ApiKeyFactoryOptions<PackKey extends string = string> extends FactoryOptions<PackKey> {
  readonly headers: NonNullable<ApiOptions["headers"]>;
}

export interface OAuthFactoryOptions<PackKey extends string = string> extends FactoryOptions<PackKey> {
  readonly credential: Credential;
  readonly provider: string;
}

function httpCall(execution: Execution, tool: Tool, input: unknown, format: BodyFormat): HttpCall {
  const send = async (request: HttpRequest) => {
    const wire = serialise(request, format);
    const readOnly = wire.readOnly ?? (tool.readOnly || wire.method === "GET" || wire.method === "HEAD");
    return execution.send(
      Object.assign(wire, { readOnly, scopes: tool.scopes, secrets: addedSecrets(wire, input) }),
    );
  };
  // In Node 20, a spread that is followed by new fields takes several times as long.
  return Object.assign({}, execution.call, {
    idempotencyKey: execution.idempotencyKey,
    send: send as HttpCall["send"],
  });
}

function toolFactory<PackKey extends string>(
  options: FactoryOptions<PackKey> & SenderOptions,
): ToolFactory<PackKey> {
  const { pack, provider, bodyFormat = "json" } = options;
  const issues = senderIssues(pack, options);
  if (bodyFormat !== "json" && bodyFormat !== "form") {
    issues.push(optionIssue(pack, "bodyFormat", 'bodyFormat must be "json" or "form"'));
  }
  throwIfAny(issues);
  const { baseUrl, execute } = createSender(pack, options);

  function declare(definition: Endpoint | Procedure, run: (input: never, call: HttpCall) => unknown): Tool {
    const { name, description, title, input, readOnly, scopes } = definition;
    const traits = { name, description, title, input, readOnly, scopes, pack, provider, baseUrl };
    const tool: Tool = defineTool({
      ...traits,
      execute: (parsed, call) =>
        execute(call, async (execution) =>
          run(parsed as never, httpCall(execution, tool, parsed, bodyFormat)),
        ),
    });
    return tool;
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
    return tool;
  }

  return ((definition: Endpoint | Procedure) =>
    "execute" in definition
      ? declare(definition, definition.execute)
      : declareEndpoint(definition)) as ToolFactory<PackKey>;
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
