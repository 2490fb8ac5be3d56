import { remember } from "./memory.ts";
import { argumentsOf, type Call } from "./reply.ts";

export interface CallPart {
  functionCall: { id?: string; name: string; args?: object };
  thoughtSignature?: string;
}

const mark = "route-canary:";

/** For apps that keep neither a call's id nor its signature. */
const idsByContent = new Map<string, string>();
const contentOf = ({ name, args = {} }: CallPart["functionCall"]) => name + JSON.stringify(args);

/**
 * Some clients drop a call's id from the history. Gemini obliges them to return its thought signature, so the id
 * travels in that too, and survives a restart.
 */
export function callPart(call: Call): CallPart {
  const functionCall = { id: call.id, name: call.name, args: argumentsOf(call) };
  remember(idsByContent, contentOf(functionCall), call.id);
  return { functionCall, thoughtSignature: btoa(mark + call.id) };
}

/** The id that a call in a history was given, if it can be told. */
export function givenId({ functionCall, thoughtSignature = "" }: CallPart): string | undefined {
  const signed = Buffer.from(thoughtSignature, "base64").toString();
  if (signed.startsWith(mark)) return signed.slice(mark.length);
  return functionCall.id ?? idsByContent.get(contentOf(functionCall));
}
