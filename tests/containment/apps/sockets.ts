import { createSocket } from "node:dgram";
import dns from "node:dns";
import { Resolver } from "node:dns/promises";
import { once } from "node:events";
import http from "node:http";
import { connect, Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { promisify } from "node:util";
import pg from "pg";
import Ws from "ws";
import { attempt, setting } from "../app.ts";

const { port, udpPort, socketPath } = setting;
const host = "127.0.0.1";
const closed = (socket) => once(socket.resume(), "close").then(() => {});
dns.setServers([`${host}:${udpPort}`]);

async function datagram(send) {
  const socket = createSocket("udp4");
  await new Promise((resolve, reject) => send(socket, (error) => (error ? reject(error) : resolve(0)))).finally(() =>
    socket.close(),
  );
}

await attempt({
  TCP: () => closed(connect(port, host).end("DEL key")),
  "TCP, written once connected"() {
    const socket = new Socket();
    return closed(socket.connect({ port, host }, () => socket.write("DEL key")));
  },
  "TCP, waiting for a greeting": () => closed(connect(port, host)),
  TLS() {
    const socket = connectTls(port, host, {}, () => socket.write("DEL key"));
    return closed(socket);
  },
  "Unix socket": () => closed(connect(socketPath).end("DEL key")),
  "HTTP on a Unix socket": () => once(http.request({ socketPath, method: "DELETE", path: "/box" }).end(), "response"),
  pg: () => new pg.Client({ host, port, user: "clerk" }).connect(),
  "pg pool": () => new pg.Pool({ host, port, user: "clerk" }).query("DELETE FROM accounts"),
  ws: () => once(new Ws(`ws://${host}:${port}/feed`), "open"),
  WebSocket: async () => (await once(new WebSocket(`ws://${host}:${port}/feed`), "error"))[0].type,
  UDP: () => datagram((socket, done) => socket.send("count:1", udpPort, host, done)),
  "connected UDP": () => datagram((socket, done) => socket.connect(udpPort, host, () => socket.send("count:1", done))),
  "DNS query": () => promisify(dns.resolve4)("pay.test"),
  "DNS resolver"() {
    const resolver = new Resolver();
    resolver.setServers([`${host}:${udpPort}`]);
    return resolver.resolveTxt("pay.test");
  },
  "DNS lookup": () => dns.promises.lookup("localhost"),
  // The test's own server holds this port, so really binding it fails.
  async listen() {
    const server = http.createServer().listen(port, host);
    await once(server, "listening");
    return [server.listening, (server.address() as any).port];
  },
});
