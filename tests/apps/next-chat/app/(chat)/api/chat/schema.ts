import { z } from "zod";

const message = z.object({ id: z.string(), role: z.string(), parts: z.array(z.any()) });

export const bodySchema = z.object({
  id: z.uuid(),
  // A new message comes alone. The answer to an approval comes with the whole chat.
  message: message.extend({ id: z.uuid(), role: z.literal("user") }).optional(),
  messages: z.array(message).optional(),
  selectedChatModel: z.enum(["anthropic/claude-sonnet-4.5", "openai/gpt-5"]),
});
