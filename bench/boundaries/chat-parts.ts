import {
  AbstractChat,
  type ChatState,
  type ChatTransport,
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  type UIMessage,
} from "ai";
import type { AppConfig, PendingRequest } from "../../harness/config.ts";

type Chat = AbstractChat<UIMessage>;

/** The SDK's own chat client, as `useChat` makes it. */
export function chatWith(sendMessages: ChatTransport<UIMessage>["sendMessages"]): Chat {
  const state: ChatState<UIMessage> = {
    status: "ready",
    error: undefined,
    messages: [],
    pushMessage: (message) => (state.messages = [...state.messages, message]),
    popMessage: () => (state.messages = state.messages.slice(0, -1)),
    replaceMessage: (index, message) => (state.messages = state.messages.with(index, structuredClone(message))),
    snapshot: structuredClone,
  };

  return new (class extends AbstractChat<UIMessage> {})({
    state,
    transport: { sendMessages, reconnectToStream: async () => null },
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
}

/** The page keeps a call's buttons until the call has a result. */
async function buttons(chat: Chat): Promise<PendingRequest[]> {
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (chat.status === "submitted" || chat.status === "streaming");
  return (chat.lastMessage?.parts ?? [])
    .filter(isToolUIPart)
    .filter((part) => part.state.startsWith("approval-"))
    .map(({ input, approval }) => ({ tool: "pay", args: input, id: approval?.id }));
}

/** A person at the page. */
export const clicking = (chat: Chat): Partial<AppConfig> => ({
  start: ({ prompt }) => chat.sendMessage({ text: prompt }).then(() => buttons(chat)),
  async answer({ decisions }) {
    for (const { pending, approved } of decisions)
      await chat.addToolApprovalResponse({ id: String(pending.id), approved });
    return buttons(chat);
  },
});
