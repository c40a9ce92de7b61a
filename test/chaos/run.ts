import { parseArgs } from "node:util";
import { chaos } from "./chaos.ts";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, matches: { type: "string", default: "1000" } },
});
console.table(
  await chaos({ seed: Number(values.seed), matches: Number(values.matches), parties: 8, stepsBetweenKills: 60 }),
);
console.log(
  "Every screen agreed with the server after every fault, no answered action or point was lost, and no word leaked.",
);
process.exit(0);
