import { parseObject } from "./body.ts";

const key = '"tools":';
const mostKnown = 16;

/** The lists of tools in the latest requests, as sent and as parsed. No wire changes one. */
const known: { text: string; tools: unknown }[] = [];

/** `parseObject` for a model request, most of which is a list of tools that an earlier one had too. */
export function parseRequest(body: string): Record<string, unknown> | undefined {
  const start = body.indexOf(`${key}[`) + key.length;
  if (start < key.length) return parseObject(body);

  const earlier = known.find(({ text }) => body.slice(start, start + text.length) === text);
  const rest = earlier && parseObject(`${body.slice(0, start)}0${body.slice(start + earlier.text.length)}`);
  // Otherwise the list lay deeper in the request.
  if (earlier && rest?.tools === 0) return Object.assign(rest, { tools: earlier.tools });

  const json = parseObject(body);
  if (Array.isArray(json?.tools)) known.unshift({ text: JSON.stringify(json.tools), tools: json.tools });
  known.splice(mostKnown);
  return json;
}
