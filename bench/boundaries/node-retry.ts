import { paymentGraph } from "./graph-parts.ts";
import { yesOrNo } from "./langchain-parts.ts";
import { configOf } from "./parts.ts";

export const app = paymentGraph({ maxAttempts: 2 });

export default configOf(import.meta.filename, "approval", yesOrNo);
