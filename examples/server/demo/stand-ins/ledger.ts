/** Something that a stand-in really did, and the account that it did it for. */
export interface Write {
  readonly kind: "refund" | "mail" | "pickup";
  readonly account: string;
  readonly detail: string;
}

/** Where the stand-ins record their writes, for the demo to print and the tests to count. */
export class Ledger {
  readonly writes: Write[] = [];
  /** The vendor's reply waits for this, so a test can keep a write in flight. */
  onWrite: (write: Write) => void | Promise<void> = () => {};

  async record(write: Write): Promise<void> {
    this.writes.push(write);
    await this.onWrite(write);
  }
}
