import { randomBytes, randomUUID } from "node:crypto";
import {
  acceptedContent,
  type CallToolResult,
  createRequestStateCodec,
  inputRequired,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { z } from "zod";

interface Ticket {
  id: string;
  question: string;
}

/** The key and the open tickets are this process's own. Several instances would have to share both. */
export const tickets = createRequestStateCodec<Ticket>({ key: randomBytes(32), ttlSeconds: 600 });
const open = new Set<string>();

const form = z.object({ confirm: z.boolean().describe("Go ahead") });

export const say = (text: string): CallToolResult => ({ content: [{ type: "text", text }] });

/**
 * Runs `action` only on a yes to this very question. The handler is called once to ask and again with the answer, and
 * nothing but the signed ticket ties the two together, so the question must show every argument.
 */
export async function onceApproved({ mcpReq }: ServerContext, question: string, action: () => Promise<string>) {
  const ticket = mcpReq.requestState<Ticket>();
  if (!ticket) {
    const id = randomUUID();
    open.add(id);
    return inputRequired({
      requestState: await tickets.mint({ id, question }),
      inputRequests: { approval: inputRequired.elicit({ message: question, requestedSchema: form }) },
    });
  }
  const answersThis = open.delete(ticket.id) && ticket.question === question;
  const approved = answersThis && acceptedContent(mcpReq.inputResponses, "approval", form)?.confirm === true;
  return say(approved ? await action() : "Not approved. Nothing was changed.");
}
