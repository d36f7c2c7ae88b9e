/** What a call will do, in the terms in which a rule or a person decides on it. */
export interface Preview {
  /** Such as "Refund $420.00 of ch_1, for a vase". It can hold a stranger's words, so show it only as text. */
  readonly summary?: string;
  /** In the currency's smallest unit. */
  readonly amount?: { readonly value: number; readonly currency: string };
  /** Who will receive or see it, its author aside. If it is severe, also what it acts on. */
  readonly targets?: readonly string[];
  /** It destroys, spends, or changes who has access. */
  readonly severe?: boolean;
  /** It may reach others too, such as anyone with a link, or the members of a list that could not be read. */
  readonly incomplete?: boolean;
}
