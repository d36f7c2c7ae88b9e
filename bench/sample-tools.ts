import { type Pack, definePack, defineTool } from "@namepack/core";

const VERBS = "list get create update delete search export archive approve cancel".split(" ");
const THINGS = "invoice ticket order contact shipment album branch event device report".split(" ");
const PER_PACK = 100;

export interface Sample {
  readonly pack: string;
  readonly name: string;
  readonly description: string;
  readonly schema: { type: "object"; properties: Record<string, object>; required: string[] };
}

/** The nth of any number of made-up tools, a hundred to a pack, each with a small schema of its own. */
export function sample(n: number): Sample {
  const verb = VERBS[n % VERBS.length] as string;
  const thing = THINGS[Math.floor(n / VERBS.length) % THINGS.length] as string;
  const service = Math.floor(n / PER_PACK);
  return {
    pack: `service${service}`,
    name: `${thing}s_${verb}`,
    description: `Will ${verb} the ${thing}s of service ${service} that belong to the account, newest first.`,
    schema: {
      type: "object",
      properties: {
        id: { type: "string", description: `The id of the ${thing}.` },
        limit: { type: "integer", minimum: 1 },
        tags: { type: "array", items: { type: "string" } },
      },
      required: ["id"],
    },
  };
}

export function samplePacks(count: number): Pack[] {
  return Array.from({ length: Math.ceil(count / PER_PACK) }, (_, place) => {
    const samples = Array.from({ length: Math.min(PER_PACK, count - place * PER_PACK) }, (_, n) =>
      sample(place * PER_PACK + n),
    );
    const tools = samples.map(({ name, description, schema }) =>
      defineTool({ name, description, input: schema, execute: () => "ok" }),
    );
    return definePack({ key: `service${place}`, tools });
  });
}
