// `npm run faults -- [KILLS] [SEED]`
import { killDrill } from "../test/support/kill-drill/drill.ts";

const [kills = "200", seed = "faults"] = process.argv.slice(2);
const minutes = () => (process.uptime() / 60).toFixed(1);
const onKill = (count) => count % 50 === 0 && console.log(`${count} kills in ${minutes()} minutes`);

console.log(`Killing the server ${kills} times, with the seed "${seed}".`);
const { cuts, checked } = await killDrill({ kills: Number(kills), seed, onKill });
console.log("The kills that cut a request of each kind of work:");
console.table(cuts);
console.log("What was acknowledged, and checked:");
console.table(checked);
console.log(`Nothing acknowledged was lost or doubled. It took ${minutes()} minutes.`);
