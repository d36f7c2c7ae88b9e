import { createSurface } from "@namepack/core";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdocs } from "@namepack/packs/gdocs";
import { gdrive } from "@namepack/packs/gdrive";
import { gforms } from "@namepack/packs/gforms";
import { gmail } from "@namepack/packs/gmail";
import { gsheets } from "@namepack/packs/gsheets";

export const sixPacks = (options) =>
  [gmail, gcalendar, gsheets, gdocs, gdrive, gforms].map((pack) => pack(options));

/** The six packs, pointed at a server on loopback. */
export const surfaceAt = (baseUrl) =>
  createSurface(sixPacks({ baseUrl, credential: { token: () => "token" } }));
