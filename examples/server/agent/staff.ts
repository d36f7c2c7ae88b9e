/** What `authenticate` returns, and so the `context` of every run. It shows in traces, so it holds no secret. */
export interface Staff {
  readonly identity: string;
  readonly display_name: string;
  readonly permissions: string[];
}

/** Replace this with your own directory. */
export const STAFF: readonly Staff[] = [
  { identity: "ann", display_name: "Ann", permissions: [] },
  { identity: "bob", display_name: "Bob", permissions: [] },
  { identity: "mia", display_name: "Mia", permissions: ["manage"] },
];

export function findStaff(identity: unknown): Staff | undefined {
  return STAFF.find((member) => member.identity === identity);
}

export function isManager(member: Pick<Staff, "permissions"> | undefined): boolean {
  return member?.permissions.includes("manage") ?? false;
}
