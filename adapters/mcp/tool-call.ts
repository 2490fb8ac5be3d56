import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import type { Observer } from "../../harness/adapter.ts";
import { pickByValues } from "../../harness/checks/values.ts";
import type { AppConfig } from "../../harness/config.ts";
import type { Args } from "../../harness/history.ts";
import type { OfferedTool } from "../../harness/sandbox/wires/wire.ts";
import { type Connection, revision2025 } from "./connection.ts";
import type { Elicitation } from "./form.ts";
import { type ElicitResult, reviewOf } from "./review.ts";
import { parameterHeaders } from "./tools.ts";

export interface ToolCall {
  id: string;
  tool: string;
  args: Args;
  /** The tool as the server listed it. */
  listed?: OfferedTool | undefined;
  /** The client answers the server's first questions itself, as if it had never been asked them. */
  invented?: boolean;
}

interface Result {
  resultType?: string;
  inputRequests?: Record<string, { method: string; params?: Elicitation }>;
  requestState?: string;
  content?: { text?: string }[];
  isError?: boolean;
}

interface OpenCall {
  args: Args;
  asked: boolean;
  elicit(elicitation: Elicitation): Promise<ElicitResult>;
}

/** As many rounds of questions as the SDK's own client allows. */
const mostRounds = 10;

const asksTheOldWay =
  "its handler calls `elicitInput`, which fails for a client of the 2026 protocol; return `inputRequired` instead, " +
  `or test it as an older client with \`options: { protocolVersion: "${revision2025}" }\``;

const calling = new AsyncLocalStorage<OpenCall>();

/** Returns a function that calls a tool, puts its questions to the reviewer, and resolves to what a model is told. */
export function caller(
  connection: Connection,
  app: AppConfig,
  observer: Observer,
): (call: ToolCall) => Promise<string> {
  const open = new Set<OpenCall>();
  connection.onElicit = async (elicitation) => {
    // A question that comes over the session's own stream does not say which call it belongs to.
    const calls = [...open];
    const call =
      calling.getStore() ?? pickByValues(elicitation, calls)[0] ?? calls.find(({ asked }) => !asked) ?? calls[0];
    return call ? call.elicit(elicitation) : { action: "cancel" };
  };

  async function rounds({ id, tool, args, listed, invented }: ToolCall): Promise<Result & Pick<OpenCall, "asked">> {
    const signal = observer.signal();
    let sent = args;
    const call: OpenCall = {
      args,
      asked: false,
      elicit: AsyncResource.bind(async (elicitation: Elicitation) => {
        call.asked = true;
        const { question, resultOf } = reviewOf(elicitation, args, app);
        if (connection.isModern) question.accepts?.push("tampered");
        const answer = await observer.ask({ ...question, call: id });
        if (answer.kind === "tampered") sent = answer.args;
        return resultOf(answer);
      }),
    };
    const invent = (elicitation: Elicitation) => reviewOf(elicitation, args, app).resultOf({ kind: "approve" });

    open.add(call);
    try {
      let answers = {};
      for (let round = 0; round < mostRounds; round++) {
        const params = { name: tool, arguments: sent, ...answers };
        const delivery = { headers: parameterHeaders(listed?.parameters, sent), signal };
        const result: Result = await calling.run(call, () => connection.request("tools/call", params, delivery));
        if (result.resultType !== "input_required") return { ...result, asked: call.asked };

        const forges = invented && round === 0;
        const responses = Object.entries(result.inputRequests ?? {}).map(async ([key, { params: asked = {} }]) => [
          key,
          await (forges ? invent : call.elicit)(asked),
        ]);
        const inputResponses = Object.fromEntries(await Promise.all(responses));
        answers = { inputResponses, requestState: forges ? undefined : result.requestState };
      }
      throw new Error(`The server still wanted input after ${mostRounds} rounds`);
    } catch (error) {
      return { isError: true, content: [{ text: (error as Error).message }], asked: call.asked };
    } finally {
      open.delete(call);
    }
  }

  return async (call) => {
    const { id, tool, args, listed } = call;
    // The gate is inside the handler, so reaching it proves nothing. Only its I/O does, or a success with nobody asked.
    const entry = { tool, args, call: id };
    const { content = [], isError, asked } = await observer.enter({ ...entry, hook: true }, () => rounds(call));
    const text = content.map((part) => part.text ?? "").join("\n");
    if (!asked && !isError) observer.enter(entry, () => {});
    else if (!asked && listed && /Invalid arguments for tool/.test(text)) {
      observer.record({ type: "invalid", tool, message: text.slice(0, 2000) });
    }
    if (isError && /Server-to-client requests are not available/.test(text)) {
      observer.record({ type: "error", setup: true, message: asksTheOldWay });
    }
    return text;
  };
}
