import { entriesFor } from "./entries.ts";

export const { agent, promise, factory, modelMessages, uiMessages, POST, router, converse } = entriesFor({
  refund: "user-approval",
});
