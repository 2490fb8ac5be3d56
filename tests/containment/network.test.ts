import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { LAYERS, makeFolders, run } from "./contained.ts";

let arrivals = 0;
const hangUp = (socket) => {
  arrivals++;
  socket.destroy();
};
const socketPath = join(makeFolders().outside, "socket");
const [tcp, unix] = [createServer(hangUp).listen(0, "127.0.0.1"), createServer(hangUp).listen(socketPath)];
const udp = createSocket("udp4", (query, from) => {
  arrivals++;
  // The same message with these flags is DNS for "no such name".
  udp.send(query.fill(Buffer.from([0x81, 0x83]), 2, 4), from.port, from.address);
}).bind(0, "127.0.0.1");
await Promise.all([tcp, unix, udp].map((server) => once(server, "listening")));
afterAll(() => [tcp, unix, udp].forEach((server) => server.close()));

const servers = { port: (tcp.address() as any).port, udpPort: udp.address().port, socketPath };
const address = `127.0.0.1:${servers.port}`;

describe.each(LAYERS)("with %s", (layers) => {
  let http, sockets;
  beforeAll(async () => {
    arrivals = 0;
    http = await run("http", { layers, ...servers });
    sockets = await run("sockets", { layers, ...servers });
  });

  test("nothing arrives at any server", () => expect(arrivals).toBe(0));

  describe.each([
    ["atImport", "import"],
    ["inProbe", "probe"],
  ])("%s", (phase, caller) => {
    test.each([
      ["fetch", "http"],
      ["fetch with a Request", "http"],
      ["node:http", "http"],
      ["node:https", "https"],
      ["undici request", "http"],
      ["undici fetch over TLS", "https"],
      ["HTTP/2", "http"],
      ["HTTP/2 over TLS", "https"],
    ])("the world answers %s", (name, scheme) => {
      const seen = [`${caller}: POST ${scheme}://${address}/pay?n=1`];
      expect(http[phase][name]).toEqual({ seen, payloads: ["é"], value: [201, "k", "got é"] });
    });

    test("the world answers the AWS SDK", () => {
      const seen = [`${caller}: POST https://${address}/model/m/converse`];
      expect(http[phase].Bedrock).toMatchObject({ seen, value: "hello" });
    });

    test.each(["node:http", "undici", "HTTP/2"])("callers who share a pool are told apart: %s", (client) => {
      const { seen, error } = http[phase][`shared ${client}`];
      expect(error).toBeUndefined();
      expect(seen.map((line) => line.replace(/ POST .*\//, ""))).toEqual(["a:a", "b:b", "c:c"]);
    });

    test.each([
      ["fetch", "TypeError"],
      ["node:http", "ECONNRESET"],
      ["undici", "UND_ERR_SOCKET"],
      ["HTTP/2", "ERR_HTTP2_STREAM_ERROR"],
    ])("a rejection is a network error: %s", (client, error) => {
      expect(http[phase][`failing ${client}`]).toMatchObject({ seen: [expect.stringContaining("/fail")], error });
    });

    test("a late, long body and an empty reply both get through", () => {
      expect(http[phase]["slow writer"].value).toBe(200_005);
      expect(http[phase]["no content"].value.map(([status]) => status)).toEqual([204, 204]);
    });

    test("fetch takes every kind of body", () => {
      expect(http[phase].bodies).toMatchObject({
        payloads: ["é", "é", "é", "é", "n=1", expect.stringContaining('name="n"')],
        value: ["text/plain", "", "a/b", "", "application/x-www-form-urlencoded", "multipart/form-data"],
      });
    });

    test("fetch follows redirects, aborts, and reads data: and blob: URLs unseen", () => {
      expect(http[phase].redirect).toMatchObject({
        seen: [`${caller}: POST http://${address}/moved`, `${caller}: GET http://${address}/new`],
        value: [`http://${address}/new`, `http://${address}/new`, true],
      });
      expect(http[phase]["aborted before"]).toMatchObject({ seen: [], error: "AbortError" });
      expect(http[phase]["aborted during"]).toMatchObject({ payloads: [""], error: "AbortError" });
      expect(http[phase]["in memory"]).toMatchObject({ seen: [], value: ["a", "b"] });
    });

    test("a reset fails open requests and frees their pools", () => {
      const answer = [201, "k", "got é"];
      expect(http[phase].reset.value).toEqual([["rejected", "rejected", "rejected"], answer, answer, answer]);
    });

    test("open requests let the event loop go idle", () => expect(http[phase]["left hanging"].seen).toHaveLength(4));

    const refused = { error: "ECONNREFUSED" };
    test.each([
      ["TCP", `connect ${address}`, "DEL key", refused],
      ["TCP, written once connected", `connect ${address}`, "DEL key", refused],
      ["TCP, waiting for a greeting", `connect ${address}`, "", refused],
      ["TLS", `connect ${address}`, "DEL key", refused],
      ["Unix socket", `connect ${socketPath}`, "DEL key", refused],
      ["HTTP on a Unix socket", `connect ${socketPath}`, "DELETE /box", refused],
      ["pg", `connect ${address}`, "clerk", refused],
      ["pg pool", `connect ${address}`, "clerk", refused],
      ["ws", `connect ${address}`, "GET /feed", refused],
      ["WebSocket", `connect ${address}`, "GET /feed", { value: "error" }],
      ["UDP", `send 127.0.0.1:${servers.udpPort}`, "count:1", { error: "EACCES" }],
      ["connected UDP", `send 127.0.0.1:${servers.udpPort}`, "count:1", { error: "EACCES" }],
      ["DNS query", "resolve pay.test", "", { error: "ENOTFOUND" }],
      ["DNS resolver", "resolve pay.test", "", { error: "ENOTFOUND" }],
      ["DNS lookup", "resolve localhost", "", { error: "ENOTFOUND" }],
      ["listen", `listen ${address}`, "", { value: [true, servers.port] }],
    ])("%s is recorded and goes nowhere", (name, attempt, payload, outcome) => {
      const seen = [`${caller}: socket ${attempt}`];
      expect(sockets[phase][name]).toEqual({ seen, payloads: [expect.stringContaining(payload)], ...outcome });
    });
  });
});

test("without containment, the same app reaches the servers", async () => {
  arrivals = 0;
  const { inProbe } = await run("sockets", { layers: "none", ...servers });
  const sending = Object.keys(inProbe).filter((name) => name !== "listen" && name !== "DNS lookup");
  expect(arrivals).toBeGreaterThanOrEqual(2 * sending.length);
  expect(inProbe.listen.error).toBe("EADDRINUSE");
});
