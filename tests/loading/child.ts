// Evaluates a bundle, calls its entry's `result` if that is a function, and prints what came of it.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compile, explainLoadError } from "../../harness/sandbox/loading/index.ts";

const [file, times, argument] = process.argv.slice(2);
const bundle = JSON.parse(readFileSync(file, "utf8"));
const calls = [];
const evaluate = compile(bundle, {
  scratch: () => join(dirname(file), "scratch"),
  onStandIn: (...call) => calls.push(call),
  request: () => new Request("http://app.test", { headers: { "x-user": "ada", cookie: "a=1; session=x%20y" } }),
});

try {
  const results = [];
  for (let round = 0; round < Number(times); round++) {
    const { config, entry } = await evaluate();
    results.push(typeof entry.result === "function" ? await entry.result({ config, argument }) : entry.result);
  }
  console.log(JSON.stringify({ result: results[0], results, calls }));
} catch (error) {
  console.log(JSON.stringify({ error: explainLoadError(error, bundle) }));
}
