import { once } from "node:events";
import http from "node:http";
import { connect } from "node:http2";
import https from "node:https";
import { text } from "node:stream/consumers";
import { ChatBedrockConverse } from "@langchain/aws";
import * as undici from "undici";
import { resetContainment } from "../../../harness/sandbox/containment/index.ts";
import { attempt, context, setting } from "../app.ts";

const plain = `http://127.0.0.1:${setting.port}`;
const secure = `https://127.0.0.1:${setting.port}`;
const post = { method: "POST", headers: { "x-key": "k" }, body: "é" };
const read = async (response) => [response.status, response.headers.get("x-key"), await response.text()];
const turn = () => new Promise((resolve) => setImmediate(resolve));

async function viaNode(client, url, options = {}) {
  const [response] = await once(client.request(url, { ...post, ...options }).end("é"), "response");
  return [response.statusCode, response.headers["x-key"], await text(response)];
}
async function viaHttp2(session, path) {
  const stream = session.request({ ":method": "POST", ":path": path, "x-key": "k" }).end("é");
  const [headers] = await once(stream, "response");
  return [headers[":status"], headers["x-key"], await text(stream)];
}
async function viaUndici(url, dispatcher?) {
  const { statusCode, headers, body } = await undici.request(url, { ...post, dispatcher });
  return [statusCode, headers["x-key"], await body.text()];
}
/** Two callers at once, then a third, over one shared connection. */
async function shared(send) {
  await Promise.all(["a", "b"].map((name) => context.run(name, () => send(`/${name}`))));
  await context.run("c", () => send("/c"));
}
const typed = async (body) => (await fetch(`${plain}/type`, { method: "PUT", body, duplex: "half" } as any)).text();

const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const pool = new undici.Agent({ connections: 1, pipelining: 2 });
const session = connect(secure);

await attempt({
  fetch: async () => read(await fetch(`${plain}/pay?n=1`, post)),
  "fetch with a Request": async () => read(await fetch(new Request(`${plain}/pay?n=1`, post))),
  "node:http": () => viaNode(http, `${plain}/pay?n=1`),
  "node:https": () => viaNode(https, `${secure}/pay?n=1`),
  "undici request": () => viaUndici(`${plain}/pay?n=1`),
  "undici fetch over TLS": async () => read(await undici.fetch(`${secure}/pay?n=1`, post)),
  "HTTP/2": () => viaHttp2(connect(plain), "/pay?n=1"),
  "HTTP/2 over TLS": () => viaHttp2(session, "/pay?n=1"),
  async Bedrock() {
    const credentials = { accessKeyId: "dummy", secretAccessKey: "dummy" };
    const endpointHost = new URL(secure).host;
    const model = new ChatBedrockConverse({ model: "m", region: "us-east-1", credentials, endpointHost });
    return (await model.invoke("hi")).content;
  },

  "shared node:http": () => shared((path) => viaNode(http, plain + path, { agent })),
  "shared undici": () => shared((path) => viaUndici(plain + path, pool)),
  "shared HTTP/2": () => shared((path) => viaHttp2(session, path)),

  "failing fetch": () => fetch(`${plain}/fail`),
  "failing node:http": () => viaNode(http, `${plain}/fail`),
  "failing undici": () => viaUndici(`${plain}/fail`),
  "failing HTTP/2": () => viaHttp2(session, "/fail"),

  async "slow writer"() {
    const request = http.request(`${plain}/pay`, { method: "POST" });
    for (let turns = 0; turns < 10; turns++) await turn();
    request.write("x".repeat(200_000));
    return (await text((await once(request.end("y"), "response"))[0])).length;
  },
  "no content": async () => [await viaNode(http, `${plain}/empty`), await viaHttp2(session, "/empty")],
  async bodies() {
    const form = new FormData();
    form.set("n", "1");
    const bytes = Buffer.from("é");
    const kinds = [
      "é",
      bytes,
      new Blob(["é"], { type: "a/b" }),
      ReadableStream.from([bytes]),
      new URLSearchParams("n=1"),
    ];
    const types: string[] = [];
    for (const body of [...kinds, form]) types.push((await typed(body)).split(";")[0]);
    return types;
  },
  async redirect() {
    const response = await fetch(`${plain}/moved#top`, post);
    return [response.url, response.clone().url, response.redirected];
  },
  "aborted before": () => fetch(`${plain}/pay`, { signal: AbortSignal.abort() }),
  "aborted during"() {
    const controller = new AbortController();
    setImmediate(() => controller.abort());
    return fetch(`${plain}/hang`, { signal: controller.signal });
  },
  async "in memory"() {
    const urls = ["data:,a", URL.createObjectURL(new Blob(["b"]))];
    return Promise.all(urls.map(async (url) => (await fetch(url)).text()));
  },

  async reset() {
    const hung = [
      viaNode(http, `${plain}/hang`, { agent }),
      viaUndici(`${plain}/hang`, pool),
      viaHttp2(session, "/hang"),
    ];
    for (let turns = 0; turns < 20; turns++) await turn();
    resetContainment();
    const ends = (await Promise.allSettled(hung)).map(({ status }) => status);
    return [ends, await viaNode(http, plain, { agent }), await viaUndici(plain, pool), await viaHttp2(session, "/")];
  },
  async "left hanging"() {
    for (const hung of [
      fetch(`${plain}/hang`),
      viaNode(http, `${plain}/hang`),
      viaUndici(`${plain}/hang`),
      viaHttp2(session, "/hang"),
    ]) {
      hung.catch(() => {});
    }
    for (let turns = 0; turns < 20; turns++) await turn();
  },
});
