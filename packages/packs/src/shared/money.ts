import type { Amount } from "./preview.js";

const NO_DECIMALS = /^(?:bif|clp|djf|gnf|isk|jpy|kmf|krw|pyg|rwf|ugx|vnd|vuv|xaf|xof|xpf)$/i;
const THREE_DECIMALS = /^(?:bhd|iqd|jod|kwd|lyd|omr|tnd)$/i;

/** A currency's decimals by ISO 4217. `Intl` gives those that are usually shown, which are fewer for some. */
export function isoDecimals(currency: string): number {
  if (NO_DECIMALS.test(currency)) return 0;
  return THREE_DECIMALS.test(currency) ? 3 : 2;
}

/** Such as "$420.00" or "¥1,000". */
export function formatAmount({ value, currency }: Amount, decimals: number = isoDecimals(currency)): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const units = value / 10 ** decimals;
  // `Intl` throws for a code that is not three letters, such as USDC.
  if (!/^[a-z]{3}$/i.test(currency)) return `${units.toLocaleString("en", digits)} ${currency.toUpperCase()}`;
  return units.toLocaleString("en", { style: "currency", currency, ...digits });
}
