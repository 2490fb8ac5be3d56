import { expect, test } from "vitest";
import { TextResponse } from "../../harness/sandbox/text-response.ts";

const uses = {
  text: (response) => response.text(),
  json: (response) => response.json(),
  bytes: async (response) => [...(await response.bytes())],
  arrayBuffer: async (response) => (await response.arrayBuffer()).byteLength,
  blob: async (response) => (await response.blob()).text(),
  clone: (response) => response.clone().text(),
  stream: (response) => Array.fromAsync(response.body.pipeThrough(new TextDecoderStream())),
  look: (response) => response.body instanceof ReadableStream,
  lock: (response) => void response.body.getReader(),
  byob: async (response) => (await response.body.getReader({ mode: "byob" }).read(new Uint8Array(4))).value,
  cancel: (response) => response.body.cancel(),
  head: ({ status, ok, headers }) => [status, ok, [...headers]],
};

async function outcomes(Class, names) {
  const response = Class.json({ word: "naïve ☂" }, { status: 503 });
  const seen = [];
  for (const name of names) {
    seen.push(await (async () => uses[name](response))().catch((error) => error.name), response.bodyUsed);
  }
  return seen;
}

test.each(Object.keys(uses))("after %s, each use of it ends as with Node's own Response", async (first) => {
  for (const second of Object.keys(uses)) {
    expect(await outcomes(TextResponse, [first, second]), second).toEqual(await outcomes(Response, [first, second]));
  }
});
