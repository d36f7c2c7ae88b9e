import type { Connection, ForeignTool, Tool } from "@namepack/core";
import { type DeferredTool, listOf, quote, longIntegers } from "@namepack/core/internal";
import { type HttpReply, type PerCall, valueFor } from "../request/options.js";
import type { Sender } from "../request/sender.js";
import { parseBaseUrl } from "../request/url.js";
import { type Plan, buildRequest } from "./build-request.js";
import { withDefinitions } from "./definitions.js";
import type { FillPath } from "./import-routes.js";
import { withNextPage } from "./link-paging.js";
import type { Node } from "./loose-values.js";
import { type Operation, Refusal } from "./operation.js";
import type { ImportOptions } from "./options.js";
import type { ToolInput } from "./tool-input.js";

/** What the tools of one pack share. */
export interface Api {
  readonly sender: Sender;
  readonly connection: Connection;
  readonly baseUrl: PerCall<string>;
  readonly fillPath: FillPath;
  /** With `linkPaging`, the pack's tools by name, once it is made. They know how their arguments are spelled. */
  readonly pagedTools: Map<string, Tool> | undefined;
}

/** What a tool needs at a call, beside its plan. */
interface Target extends Pick<Operation, "server" | "givesFile"> {
  readonly name: string;
  readonly load: () => Node;
}

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const LONG_INTEGERS: DeferredTool["deferred"]["looser"] = {
  isNeeded: longIntegers.areIn,
  of: longIntegers.allow,
};

export function checkMethod({ method, body, upload }: Operation): void {
  if (!METHODS.includes(method))
    throw new Refusal(`its method is ${quote(method)}, not ${listOf(METHODS, "or")}`);
  if ((method === "GET" || method === "HEAD") && (body || upload)) {
    throw new Refusal(`it is a ${method} with a body, which fetch cannot send`);
  }
}

/** A base URL that is missing or malformed is left for the sender to report. */
function locate(server: NonNullable<Operation["server"]>, baseUrl: string | undefined): string | undefined {
  if (typeof server === "string") return server;
  const base = parseBaseUrl(baseUrl);
  return base && server(base);
}

/** On its own, as `loader` is, so that the function which a tool keeps does not keep the document. */
function caller({ sender, baseUrl, pagedTools }: Api, plan: Plan, target: Target): ForeignTool["call"] {
  const { name, server, givesFile, load } = target;
  const spell = (key: string) => pagedTools?.get(name)?.parser?.keys?.get(key) ?? key;
  return (input, options) =>
    sender.execute(
      options,
      async ({ call, send, idempotencyKey }) => {
        longIntegers.refuseRounded(input);
        const built = await buildRequest(
          plan,
          longIntegers.areIn(input) ? longIntegers.restore(input, load()) : input,
          call,
        );
        const base = typeof server === "function" ? await valueFor(baseUrl, call) : undefined;
        const request = { ...built, idempotencyKey, baseUrl: server && locate(server, base) };
        // Only a toolbox keeps a file from the model.
        if (givesFile && call.maxFileBytes !== undefined) return send({ ...request, responseType: "file" });
        // The same link on a write's reply would invite the write again.
        if (!pagedTools || !plan.readOnly) return send(request);
        const {
          status,
          headers,
          data = { status },
        } = (await send({ ...request, responseType: "reply" })) as HttpReply;
        return withNextPage(data, headers.get("link"), {
          slots: plan.slots,
          query: built.query,
          schema: load,
          spell,
        });
      },
      { name, input },
    );
}

function loader({ root, uses }: ToolInput): () => Node {
  return () => withDefinitions(root, uses);
}

/** The tool for one operation, under the id that the document knows it by. */
export function importTool(
  { id, name }: { readonly id: string; readonly name: string },
  operation: Operation,
  input: ToolInput,
  api: Api,
  options: ImportOptions,
): DeferredTool {
  const {
    method,
    path,
    basePath,
    flatPath,
    title,
    description,
    body,
    upload,
    accept,
    scopes,
    server,
    givesFile,
  } = operation;
  const { slots, fileArgument } = input;
  const hint = method === "GET" || method === "HEAD";
  const readOnly = options.readOnly ? options.readOnly({ name: id, hint }) === true : hint;
  const plan: Plan = {
    method,
    path,
    basePath,
    flatPath,
    fillPath: api.fillPath,
    slots,
    body: body && ({ ...body, schema: undefined } as Plan["body"]),
    upload,
    fileArgument,
    accept,
    scopes,
    readOnly,
    preset: options.preset,
  };
  const load = loader(input);
  const optional = slots.flatMap(({ argument, required }) =>
    argument === undefined || required ? [] : [argument],
  );
  const fixed = api.sender.baseUrl;
  const idempotent = api.sender.isKeyed(method);
  return {
    name: id,
    title,
    description,
    keywords: [flatPath ?? path, ...(operation.tags ?? [])],
    inputSchema: input.outline,
    deferred: { load, optional, looser: LONG_INTEGERS },
    readOnly,
    idempotent,
    idempotencyWindowMs: idempotent ? api.sender.idempotencyWindowMs : undefined,
    connection: api.connection,
    scopes,
    baseUrl: server ? locate(server, fixed) : fixed,
    call: caller(api, plan, { name, server, givesFile, load }),
  };
}
