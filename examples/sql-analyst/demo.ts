import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explain } from "../../gate/index.ts";
import { offlineModel, script } from "./offline-model.ts";

// The demo answers its own tickets, so it must never share a queue with a real app.
const folder = await mkdtemp(join(tmpdir(), "sql-analyst-"));
process.env.CANARY_GATE_STORE = folder;
const { createAnalyst } = await import("./analyst.ts");
const { database } = await import("./storage.ts");
const { gate, chat } = createAnalyst(offlineModel, (text) => console.log(`  notification: ${text}`));

async function say(request: string): Promise<void> {
  console.log(`\nuser: ${request}\n  sql: ${script[request]}`);
  console.log(`  analyst: ${await chat("user", "demo", request)}`);
}

try {
  for (const request of Object.keys(script)) await say(request);

  for (const ticket of await gate.pending()) {
    const billing = ticket.change.sensitive?.includes("billing");
    console.log(`\nreviewer ${billing ? "cancels" : "approves"}: ${ticket.intent}`);
    for (const line of explain(ticket.assessment)) console.log(`  ${line}`);
    await gate.decide(ticket, { verdict: billing ? "cancel" : "approve", by: "reviewer" });
  }

  await say("How many promotions are there?");
} finally {
  await Promise.all([gate.close(), database.close()]);
  await rm(folder, { recursive: true });
}
