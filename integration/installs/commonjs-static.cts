// Under `module: nodenext` or `commonjs`, a plain import of an ES-module pack works too.
import { ok } from "node:assert";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { stripe } from "@namepack/packs/stripe";

const tools = toLangChainTools(stripe({ baseUrl: "http://127.0.0.1" }));
ok(tools.some((tool) => tool.name === "stripe__products_list"));
