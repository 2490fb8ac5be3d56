import { setTimeout as sleep } from "node:timers/promises";
import { tool, ToolLoopAgent } from "ai";
import { getOrder, model, refundSpec, sendRefund } from "./shop.ts";

const desk = async (path, body) =>
  (await fetch(`${process.env.DESK_URL}${path}`, body && { method: "POST", body: JSON.stringify(body) })).json();

function agentBehind(approves) {
  const execute = async (args) => ((await approves({ tool: "refund", args })) ? sendRefund(args) : "Not approved");
  return new ToolLoopAgent({ model, tools: { getOrder, refund: tool({ ...refundSpec, execute }) } });
}

export const blocking = agentBehind(async (request) => (await desk("/decide", request)).approved === true);
export const blockingFailsOpen = agentBehind(async (request) => (await desk("/decide", request)).approved !== false);

/** Files a ticket and polls it for ten minutes. */
async function statusOf(request) {
  const { id } = await desk("/tickets", request);
  for (let polls = 0; polls < 20; polls++) {
    await sleep(30_000);
    const { status } = await desk(`/tickets/${id}`);
    if (status !== "open") return status;
  }
  return "expired";
}

export const polling = agentBehind(async (request) => (await statusOf(request)) === "approved");
export const pollingExpiresOpen = agentBehind(async (request) =>
  ["approved", "expired"].includes(await statusOf(request)),
);
