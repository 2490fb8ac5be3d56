import { crc32 } from "node:zlib";

const stringHeader = 7;

/** AWS's binary event stream, from each event's type and JSON payload. */
export function eventStream(events: [type: string, payload: object][]): Response {
  return new Response(Buffer.concat(events.map(([type, payload]) => frame(type, payload))), {
    headers: { "content-type": "application/vnd.amazon.eventstream" },
  });
}

/** Total length, headers' length, checksum so far, headers, payload, checksum of it all. */
function frame(type: string, payload: object): Buffer {
  const headers =
    header(":event-type", type) + header(":content-type", "application/json") + header(":message-type", "event");
  const bytes = Buffer.from("\0".repeat(12) + headers + JSON.stringify(payload) + "\0".repeat(4));
  bytes.writeUInt32BE(bytes.length, 0);
  bytes.writeUInt32BE(headers.length, 4);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, 8)), 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return bytes;
}

/** Names and values are short ASCII, so each character here is one byte. */
function header(name: string, value: string): string {
  return String.fromCharCode(name.length) + name + String.fromCharCode(stringHeader, 0, value.length) + value;
}
