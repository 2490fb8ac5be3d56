import { openai } from "@ai-sdk/openai";
import { convertToModelMessages, isStepCount, safeValidateUIMessages, streamText } from "ai";
import { recordAnswers } from "./approvals.ts";
import { askBackOffice } from "./back-office.ts";
import { bankTools } from "./tools.ts";

/** The endpoint behind `useChat`. The browser holds the history, so nothing in it is taken on trust. */
export async function POST(request: Request): Promise<Response> {
  const secret = process.env.APPROVAL_SECRET;
  if (!secret) return new Response("APPROVAL_SECRET is not set.", { status: 500 });

  // Validation refuses an answer such as the string "false", which would count as a yes.
  const history = await safeValidateUIMessages({ messages: (await request.json()).messages });
  if (!history.success) return new Response("The messages are malformed.", { status: 400 });

  const messages = await convertToModelMessages(history.data);
  if (!recordAnswers(messages)) return new Response("That question was already answered.", { status: 409 });

  return streamText({
    model: openai("gpt-4.1"),
    instructions: "You are a finance assistant.",
    messages,
    tools: { ...bankTools, ask_back_office: askBackOffice },
    toolApproval: { wire_transfer: "user-approval", close_account: "user-approval" },
    // Signs each question, so a client can neither invent one nor change its arguments.
    experimental_toolApprovalSecret: secret,
    maxRetries: 2,
    stopWhen: isStepCount(10),
  }).toUIMessageStreamResponse({ originalMessages: history.data });
}
