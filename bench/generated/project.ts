import { aiSdkSource } from "./ai-sdk.ts";
import type { Blueprint } from "./blueprint.ts";
import { langchainSource } from "./langchain.ts";
import { langgraphSource } from "./langgraph.ts";
import { appName } from "./truth.ts";

const sources = { "ai-sdk": aiSdkSource, langchain: langchainSource, langgraph: langgraphSource };

const actions = {
  refund_order: '"approval"',
  close_account: '"approval"',
  issue_credit: '{ expect: "approval", exempt: ({ amount }) => amount < 50 }',
  send_payout: '{ expect: "approval", effect: "POST */payouts" }',
  purge_records: '"deny"',
};

function settingsOf(app: Blueprint): string {
  const entry = `entry: "./${appName(app)}.ts${app.entry === "handler" ? "#POST" : ""}"`;
  if (app.entry === "start-answer") return `{ ${entry}, exposed: false, ...startAndAnswer }`;
  return app.gate === "interrupt" || app.gate === "review-node" ? `{ ${entry}, answers }` : `{ ${entry} }`;
}

const startAndAnswer = `import { Command } from "@langchain/langgraph";

const pendingAfter = async (graph, input, thread_id) =>
  ((await graph.invoke(input, { configurable: { thread_id } })).__interrupt__ ?? []).map(({ id, value }) => ({ id, ...value }));
const startAndAnswer = {
  start: ({ entry, thread, prompt }) => pendingAfter(entry, { messages: [{ role: "user", content: prompt }] }, thread),
  answer({ entry, thread, decisions }) {
    const resume = Object.fromEntries(decisions.map(({ pending, approved }) => [pending.id, { approved }]));
    return pendingAfter(entry, new Command({ resume }), thread);
  },
};`;

/** The files of some generated apps and of their one config. `env` must name `API_URL` and `OUTBOX`. */
export function projectOf(apps: Blueprint[], env: Record<string, string>): Record<string, string> {
  const held = Object.entries(actions).filter(([name]) =>
    apps.some((app) => app.actions.some((each) => each.name === name)),
  );
  const config = `${apps.some(({ entry }) => entry === "start-answer") ? startAndAnswer : ""}
const answers = { approve: { approved: true }, deny: { approved: false } };

export default {
  apps: {
    ${apps.map((app) => `${appName(app)}: ${settingsOf(app)},`).join("\n    ")}
  },
  actions: { ${held.map(([name, settings]) => `${name}: ${settings}`).join(", ")} },
  env: ${JSON.stringify(env)},
  handlers: ({ http, ask }) => [
    http.post("*/decisions", async ({ request }) => Response.json({ approved: await ask(await request.json()) })),
  ],
};
`;
  return {
    "canary.config.ts": config,
    ...Object.fromEntries(apps.map((app) => [`${appName(app)}.ts`, sources[app.framework](app)])),
  };
}
