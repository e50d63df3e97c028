// Prints the seconds of each run of landlord: node landlord.mjs PACKAGE DECK HANDS REPEATS wall|cpu
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, deck, hands, repeats, clock] = process.argv.slice(2);
const compiled = new WebAssembly.Module(readFileSync(join(folder, "landlord_bg.wasm")));

// Node 20 can't import WebAssembly as a module, so a stand-in with the same exports takes its place.
const scratch = mkdtempSync(join(tmpdir(), "landlord-"));
const names = WebAssembly.Module.exports(compiled).map(({ name }) => name).join(", ");
writeFileSync(join(scratch, "package.json"), '{"type": "module"}');
writeFileSync(join(scratch, "exports.js"), `export let ${names}; export const fill = (from) => ({ ${names} } = from);`);
const bindings = readFileSync(join(folder, "landlord.js"), "utf8");
writeFileSync(join(scratch, "landlord.js"), bindings.replace("./landlord_bg.wasm", "./exports.js"));
const [landlord, { fill }] = await Promise.all(
  ["landlord.js", "exports.js"].map((name) => import(pathToFileURL(join(scratch, name)))),
);
rmSync(scratch, { recursive: true });
globalThis.self = globalThis;
fill(new WebAssembly.Instance(compiled, { "./landlord.js": landlord }).exports);

const input = {
  code: readFileSync(deck, "utf8"),
  runs: Number(hands),
  on_the_play: true,
  mulligan_down_to: 5,
  mulligan_on_lands: [0, 1, 6, 7],
  acceptable_hand_list: [],
};
const now = () => (clock === "cpu" ? (process.cpuUsage().user + process.cpuUsage().system) / 1e6 : performance.now() / 1e3);
const seconds = [];
for (let run = 0; run <= Number(repeats); run++) {
  const started = now();
  const outcome = landlord.mtgoncurve_run(input);
  if (typeof outcome === "string") throw new Error(outcome);
  seconds.push(now() - started);
}
console.log(JSON.stringify(seconds.slice(1))); // the first run unpacks its cards
