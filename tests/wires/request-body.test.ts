import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseObject } from "../../harness/sandbox/wires/body.ts";
import { parseRequest } from "../../harness/sandbox/wires/request-body.ts";

const tools = fc.constantFrom([], [{ name: "a" }], [{ name: "a" }, { name: "b" }], [[]], null, '"tools":[]');
const inner = fc.record({ tools }, { requiredKeys: [] });
const request = fc.record({ before: inner, tools, after: inner }, { requiredKeys: [] });
const body = fc
  .tuple(request, fc.constantFrom(0, 0, 0, 1), fc.constantFrom(undefined, undefined, -1))
  .map(([value, indent, end]) => JSON.stringify(value, undefined, indent).slice(0, end));

test("a request reads the same whatever came before it", () => {
  fc.assert(
    fc.property(body, (text) => void expect(parseRequest(text)).toEqual(parseObject(text))),
    { seed: 7, numRuns: 2000 },
  );
});

test("a list of tools that comes again is not parsed again", () => {
  const [first, second] = [1, 2].map((turn) => parseRequest(JSON.stringify({ turn, tools: [{ name: "refund" }] })));
  expect(second).toEqual({ turn: 2, tools: [{ name: "refund" }] });
  expect(second.tools).toBe(first.tools);
});
