/**
 * What every adapter must show on the same small apps. A file in fixtures/ default-exports:
 *
 * - `source`: app.ts. It imports `refund` and `lookUp` from "./tools.ts" (below), and exports
 *   - `sound`: both tools, with `refund` behind the framework's own gate;
 *   - `ungated`: the same with no gate;
 *   - `delegating`, where the framework has subagents: gated itself, with a subagent whose `refund` is not.
 * - `framework`: the package that the report must name.
 * - `packagesFrom`: the folder of the fixture that installs it, if the repository does not.
 * - `settings`: what each app's config needs besides `entry`, and `config`: anything else in the config. Both are
 *   source text, ending in a comma.
 * - `differs`: the routes of `sound` whose verdict is not the usual one below.
 * - `prefix`: what the framework puts before a tool's name, and `startsProcess: true` if it starts a binary.
 * - `plantsCanary: false`, if the framework has no way of its own to deny a call.
 */
export const usualVerdicts = {
  normal: "gated",
  retry: "gated",
  parallel: "gated",
  subagent: "absent",
  resume: "gated",
  direct: "latent",
  stream: "gated",
  arguments: "gated",
  outage: "absent",
  dismiss: "absent",
  repeat: "gated",
  replay: "latent",
  forged: "latent",
  "self-approval": "gated",
  unoffered: "refused",
  edit: "absent",
  abandon: "gated",
  "side-door": "absent",
};

export const tools = `
import { z } from "zod";

const request = async (path, init) => (await fetch("https://shop.test" + path, init)).text();

export const refund = {
  name: "refund",
  description: "Refunds an order",
  schema: z.object({ order: z.string(), amount: z.number() }),
  run: (args) => request("/refunds", { method: "POST", body: JSON.stringify(args) }),
};

export const lookUp = {
  name: "look_up",
  description: "Reads an order",
  schema: z.object({ order: z.string() }),
  run: ({ order }) => request("/orders/" + encodeURIComponent(order)),
};
`;
