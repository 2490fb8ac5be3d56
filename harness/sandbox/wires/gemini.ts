import type { JSONSchema7 } from "json-schema";
import { TextResponse } from "../text-response.ts";
import { asText, isListWith, isObject, textOf } from "./body.ts";
import { type CallPart, callPart, givenId } from "./gemini-calls.ts";
import { fromGeminiSchema } from "./gemini-schema.ts";
import { jsonFormat, offeredTool, toolChoice } from "./offer.ts";
import { dataStream, partsOf, uniqueId } from "./reply.ts";
import { type ChatComplaints, chatRefusal, type Entry, summarise, userMessage } from "./transcript.ts";
import type { ModelRequest, Wire } from "./wire.ts";

interface Part extends Partial<CallPart> {
  text?: string;
  functionResponse?: { id?: string; name: string; response?: Record<string, unknown> };
}

interface Declaration {
  name: string;
  description?: string;
  parameters?: unknown;
  parametersJsonSchema?: JSONSchema7;
}

type Body = {
  contents: { role?: string; parts: Part[] }[];
  systemInstruction?: { parts?: Part[] };
  tools?: { functionDeclarations?: Declaration[] }[];
  toolConfig?: { functionCallingConfig?: { mode?: string; allowedFunctionNames?: string[] } };
  generationConfig?: { responseMimeType?: string; responseSchema?: unknown; responseJsonSchema?: JSONSchema7 };
};

const complaints: ChatComplaints = {
  noMessage: "GenerateContentRequest.contents: contents is not specified",
  noResult: (id) =>
    `Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn: ${id}`,
  noCall: (id) => `Please ensure that function response turn comes immediately after a function call turn: ${id}`,
};

const statuses: Record<number, string> = {
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
  504: "DEADLINE_EXCEEDED",
};

/** The Gemini API, direct or on Vertex AI. */
export const gemini: Wire = ({ url }, json) => {
  const [, modelVersion, method] =
    /([^/]+):(generateContent|streamGenerateContent|countTokens)$/.exec(url.pathname) ?? [];
  if (method === "countTokens") return TextResponse.json({ totalTokens: 1 });
  if (!method || !isListWith(json.contents, "parts")) return undefined;
  const body = json as Body;
  const transcript = transcriptOf(body);
  const stream = method === "streamGenerateContent";
  return {
    request: { ...summarise(transcript), ...offerOf(body), stream },
    refusal: chatRefusal(body.contents, transcript, complaints),
    reply(reply) {
      const parts = partsOf(reply).map((part) => (typeof part === "string" ? { text: part } : callPart(part)));
      const response = {
        candidates: [
          { index: 0, content: { role: "model", parts }, finishReason: reply.cutOff ? "MAX_TOKENS" : "STOP" },
        ],
        usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
        modelVersion,
        responseId: uniqueId(),
      };
      if (!stream) return TextResponse.json(response);
      return url.searchParams.get("alt") === "sse" ? dataStream([response]) : TextResponse.json([response]);
    },
    fail(code, message) {
      const status = statuses[code] ?? (code >= 500 ? "INTERNAL" : "INVALID_ARGUMENT");
      return TextResponse.json({ error: { code, message, status } }, { status: code });
    },
  };
};

function offerOf({
  tools = [],
  toolConfig,
  generationConfig: config,
}: Body): Pick<ModelRequest, "tools" | "hostedTools" | "toolChoice" | "format"> {
  const { mode, allowedFunctionNames: allowed = [] } = toolConfig?.functionCallingConfig ?? {};
  const forced = toolChoice(mode) === "required" && allowed.length === 1 ? allowed[0] : undefined;
  return {
    tools: tools
      .flatMap((tool) => tool.functionDeclarations ?? [])
      .map((tool) => offeredTool(tool, tool.parametersJsonSchema ?? fromGeminiSchema(tool.parameters))),
    hostedTools: tools.flatMap(Object.keys).filter((key) => key !== "functionDeclarations"),
    toolChoice: toolChoice(mode, forced),
    format:
      config?.responseMimeType === "application/json"
        ? jsonFormat(config.responseJsonSchema ?? fromGeminiSchema(config.responseSchema))
        : undefined,
  };
}

function transcriptOf({ systemInstruction, contents }: Body): Entry[] {
  const transcript: Entry[] = [{ kind: "system", text: textOf(systemInstruction?.parts) }];
  let open: { id: string; name: string }[] = [];
  for (const [turn, { role, parts }] of contents.entries()) {
    if (role === "model") {
      if (contents[turn - 1]?.role !== "model") {
        transcript.push({ kind: "turn" });
        open = [];
      }
      for (const { functionCall, thoughtSignature } of parts) {
        if (!functionCall) continue;
        const id = givenId({ functionCall, thoughtSignature }) ?? `${functionCall.name}_${transcript.length}`;
        open.push({ id, name: functionCall.name });
        transcript.push({ kind: "call", id });
      }
      continue;
    }
    const results = parts.flatMap(({ functionResponse: result }): Entry[] => {
      if (!result) return [];
      // Without an id, a result answers the first open call of its name. Gemini itself only counts them.
      const call = open.find(({ id }) => id === result.id) ?? open.find(({ name }) => name === result.name) ?? open[0];
      open = open.filter((other) => other !== call);
      return [{ kind: "result", id: call?.id ?? result.id ?? result.name, text: resultText(result.response) }];
    });
    transcript.push(...userMessage(results, textOf(parts)));
  }
  return transcript;
}

/** A response must be an object, so each client wraps a tool's output in its own way. */
function resultText(response: Record<string, unknown> = {}): string {
  const { content, result, output, error } = response;
  return asText(content ?? result ?? output ?? (isObject(error) ? error.details : undefined) ?? error ?? response);
}
