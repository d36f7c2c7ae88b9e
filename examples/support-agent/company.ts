import { type Pack, definePack, defineTool } from "@namepack/core";
import { z } from "zod";

/** A made-up company's systems, and the kinds of record that each keeps. */
const SYSTEMS = {
  billing: "invoices refunds payments credit_notes coupons plans subscriptions tax_rates disputes payouts",
  helpdesk: "tickets comments macros tags queues surveys articles attachments escalations schedules",
  shop: "orders products variants carts discounts reviews collections gift_cards wishlists bundles",
  crm: "contacts companies deals notes tasks meetings segments campaigns leads quotes",
  shipping: "shipments parcels carriers labels pickups returns rates warehouses manifests claims",
  payroll: "employees salaries bonuses payslips pensions absences timesheets expenses contracts benefits",
};
const VERBS = {
  list: "Lists",
  get: "Reads one of the",
  search: "Searches",
  create: "Adds to the",
  update: "Changes one of the",
  delete: "Removes one of the",
};
const READS = new Set(["list", "get", "search"]);

/** The calls that changed something. */
export const writes: string[] = [];

/** Six packs of sixty tools. With `regions`, six for each region: `billing_eu`, `billing_us` and so on. */
export function companyPacks(regions: string[] = []): Pack[] {
  return Object.entries(SYSTEMS).flatMap(([system, records]) =>
    (regions.length > 0 ? regions.map((region) => `${system}_${region}`) : [system]).map((key) => {
      const tools = records.split(" ").flatMap((record) =>
        Object.entries(VERBS).map(([verb, does]) =>
          defineTool({
            name: `${record}_${verb}`,
            description: `${does} ${record.replace("_", " ")} in the ${system} system.`,
            input: z.object({
              id: z.string().describe("The record's id, or that of the order that it is for.").optional(),
            }),
            readOnly: READS.has(verb),
            execute({ id }) {
              if (!READS.has(verb)) writes.push(`${key}: ${verb} ${record} for ${id}`);
              return { system: key, record, id, ok: true };
            },
          }),
        ),
      );
      return definePack({ key, tools });
    }),
  );
}
