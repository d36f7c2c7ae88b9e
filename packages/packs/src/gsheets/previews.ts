import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { ordinary, severe, titled } from "../shared/preview.js";
import { unlisted } from "../shared/reach.js";
import { SPREADSHEET } from "./api.js";

/** Only a scope of Drive can read whom a file is shared with. */
const READERS = unlisted("anyone whom the spreadsheet is shared with");

async function theSpreadsheet(call: HttpCall, spreadsheet_id: string): Promise<string> {
  const { properties } = await call.send<{ properties?: { title?: string } }>({
    method: "GET",
    path: SPREADSHEET,
    params: { spreadsheet_id },
    query: { fields: "properties.title" },
  });
  return `the spreadsheet ${titled(properties?.title, spreadsheet_id)}`;
}

export async function previewEdit(
  action: string,
  { spreadsheet_id, formulas }: { spreadsheet_id: string; formulas?: boolean },
  call: HttpCall,
): Promise<Preview> {
  return ordinary(
    `${action} in ${await theSpreadsheet(call, spreadsheet_id)}${formulas ? ", and run any formulas" : ""}`,
    READERS,
  );
}

/** For an edit that throws cells away. */
export async function previewRemoval(
  action: string,
  { spreadsheet_id }: { spreadsheet_id: string },
  call: HttpCall,
): Promise<Preview> {
  return severe(`${action} in ${await theSpreadsheet(call, spreadsheet_id)}`, [spreadsheet_id], READERS);
}

export async function previewCopyTo(
  input: { spreadsheet_id: string; sheet: string; destination_spreadsheet_id: string },
  call: HttpCall,
): Promise<Preview> {
  const [from, to] = await Promise.all([
    theSpreadsheet(call, input.spreadsheet_id),
    theSpreadsheet(call, input.destination_spreadsheet_id),
  ]);
  return ordinary(`Copy the sheet ${titled(input.sheet)} of ${from} into ${to}`, READERS);
}
