import { ToolLoopAgent } from "ai";
import { model, pay } from "./ai-parts.ts";
import { configOf } from "./parts.ts";

export const app = new ToolLoopAgent({ model, tools: { pay }, toolApproval: { pay: "user-approval" } });

export default configOf(import.meta.filename, "approval");
