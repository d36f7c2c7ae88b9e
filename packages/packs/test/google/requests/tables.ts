import { gcalendarRows } from "./gcalendar.js";
import { gdocsRows } from "./gdocs.js";
import { gdriveRows } from "./gdrive.js";
import { gformsRows } from "./gforms.js";
import { gmailRows } from "./gmail.js";
import { gsheetsRows } from "./gsheets.js";

export const tables = {
  gmail: gmailRows,
  gcalendar: gcalendarRows,
  gsheets: gsheetsRows,
  gdocs: gdocsRows,
  gdrive: gdriveRows,
  gforms: gformsRows,
};
