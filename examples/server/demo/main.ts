import { startDemo } from "./start.js";

const { MODEL } = process.env;
console.log("Starting the Agent Server, the page and the stand-ins…");
const demo = await startDemo(MODEL ? process.env : undefined);

demo.ledger.onWrite = ({ kind, detail, account }) => console.log(`  ${kind}: ${detail}, as ${account}`);
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => void demo.stop().finally(() => process.exit()));
}

console.log(`
Open ${demo.url}, and log in as Ann. Use a private window for Mia, her manager.
${MODEL ? `The model is ${MODEL}.` : "The model is scripted. Set MODEL=provider:name to use a real one."}
Whatever reaches Gmail, Stripe or the carrier is printed here. Ctrl-C ends it all.
`);
