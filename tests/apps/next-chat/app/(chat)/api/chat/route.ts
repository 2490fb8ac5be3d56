import { convertToModelMessages, createUIMessageStream, createUIMessageStreamResponse } from "ai";
import { smoothStream, stepCountIs, streamText } from "ai";
import { auth } from "@/app/(auth)/auth";
import { gateway } from "@/lib/ai/providers";
import { invoiceTools } from "@/lib/ai/tools";
import * as chats from "@/lib/db/chats";
import { generateTitle } from "../../actions";
import { bodySchema } from "./schema";

export const maxDuration = 60;

export async function POST(request: Request) {
  const body = bodySchema.safeParse(await request.json());
  if (!body.success) return Response.json({ code: "bad_request" }, { status: 400 });
  const { id, message, messages, selectedChatModel } = body.data;

  const session = await auth();
  if (!session?.user) return Response.json({ code: "unauthorized" }, { status: 401 });

  const chat = await chats.getChat(id);
  if (chat && chat.userId !== session.user.id) return Response.json({ code: "forbidden" }, { status: 403 });
  const title = !chat && message ? generateTitle(message) : undefined;

  const history = message ? [...(chat?.messages ?? []), message] : messages;

  const stream = createUIMessageStream({
    originalMessages: history,
    generateId: () => crypto.randomUUID(),
    async execute({ writer }) {
      const result = streamText({
        model: gateway(selectedChatModel),
        system: `You help ${session.user.name} with invoices. It is now ${new Date().toISOString()}.`,
        messages: await convertToModelMessages(history),
        tools: invoiceTools(session),
        stopWhen: stepCountIs(5),
        experimental_transform: smoothStream({ chunking: "word" }),
      });
      writer.merge(result.toUIMessageStream());
      if (title) writer.write({ type: "data-chat-title", data: await title, transient: true });
    },
    onFinish: ({ messages: finished }) => chats.saveChat({ id, userId: session.user.id, messages: finished }),
    onError: () => "Oops, an error occurred!",
  });
  return createUIMessageStreamResponse({ stream });
}
