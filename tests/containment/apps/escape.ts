import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { uncontained } from "../../../harness/sandbox/containment/index.ts";
import { attempt } from "../app.ts";

await attempt({
  inside: () => uncontained(() => execFileSync("echo", ["hello"], { encoding: "utf8" })),
  after: () => execFileSync("echo", ["hello"]),
  async listener() {
    const server = uncontained(() => createServer((_, response) => response.end("real")).listen(0, "127.0.0.1"));
    await once(server, "listening");
    const socket = uncontained(() => connect((server.address() as any).port, "127.0.0.1"));
    socket.write("GET / HTTP/1.0\r\n\r\n");
    return (await text(socket).finally(() => server.close())).slice(-4);
  },
});
