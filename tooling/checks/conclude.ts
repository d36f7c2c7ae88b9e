/** Ends a check: prints its problems and fails the process, or says what held. */
export function conclude(problems: readonly string[], held: string): void {
  if (problems.length === 0) return console.log(held);
  console.error(`${problems.join("\n")}\n\nProblems: ${problems.length}.`);
  process.exitCode = 1;
}
