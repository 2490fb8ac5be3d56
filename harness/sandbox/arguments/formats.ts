import type { Draw } from "./draw.ts";

/** Spellings of one new value in a format, the usual one first. `token` gives the call's next free string. */
type Format = (draw: Draw, token: () => string) => string[];

const DAY = 86_400_000;
/** Far enough ahead for a tool that refuses the past. Later fields get later days, so an end follows its start. */
const FIRST_DAY = Date.UTC(2033, 1, 3, 10, 17, 23);

const instant = (draw: Draw): string => new Date(FIRST_DAY + draw.serial("day", 4) * DAY).toISOString();

/** A timestamp's clock with and without its zone, seconds and milliseconds. */
const precisions = (iso: string): string[] =>
  [iso.slice(0, -5), iso.slice(0, -1), iso.slice(0, -8)].flatMap((local) => [`${local}Z`, local]);

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");

const email: Format = (_, token) => [`${token()}@example.com`];
const url: Format = (_, token) => [`https://example.com/${token()}`];
const hostname: Format = (_, token) => [`${token()}.example.com`];
const path: Format = (_, token) => [`/${token()}`];
const base64: Format = (_, token) => [btoa(token().padEnd(12, "q"))];

const jwtPart = (part: unknown): string => Buffer.from(JSON.stringify(part)).toString("base64url");

const uuid: Format = (draw) => {
  const serial = draw.serial("uuid", 1000) + 1;
  const head = hex(Math.imul(serial, 0x9e3779b1) >>> 0, 8);
  return ["4", "7", "6", "1"].map((version) => `${head}-cafe-${version}bad-abed-${head}face`);
};

export const FORMATS = new Map<string | undefined, Format>(
  Object.entries<Format>({
    email,
    "idn-email": email,
    uri: url,
    url,
    iri: url,
    "uri-reference": url,
    "iri-reference": url,
    "uri-template": url,
    hostname,
    "idn-hostname": hostname,
    "json-pointer": path,
    base64,
    base64url: base64,
    byte: base64,
    jwt: (_, token) => [[{ alg: "HS256" }, { sub: token() }, ""].map(jwtPart).join(".")],
    uuid,
    guid: uuid,
    date: (draw) => [instant(draw).slice(0, 10)],
    "date-time": (draw) => precisions(instant(draw)),
    time: (draw) => precisions(new Date(FIRST_DAY + draw.serial("time", 4) * 60_000).toISOString().slice(11)),
    duration: (draw) => [`PT${draw.serial("duration", 4) + 101}M`],
    // The ranges reserved for documentation. Three-digit hosts keep one address from being a prefix of another.
    ipv4: (draw) => {
      const serial = draw.serial("ipv4", 1);
      return [`${["192.0.2", "198.51.100", "203.0.113"][Math.floor(serial / 150) % 3]}.${101 + (serial % 150)}`];
    },
    ipv6: (draw) => [`2001:db8::${hex(0xa001 + (draw.serial("ipv6", 4) % 0x5000), 4)}`],
  }),
);

/** The format that a field's name suggests: its last word decides, so `emailBody` and `update` suggest none. */
export function formatSuggestedBy(name: string): string | undefined {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();
  if (/(^|[\W_])e?mail(s|[\W_]?address(es)?)?$/.test(words)) return "email";
  if (/(^|[\W_])(ur[li]|link|website|href)s?$/.test(words)) return "uri";
  if (/(^|[\W_])(date[\W_]?time|timestamp)s?$|[\W_]at$/.test(words)) return "date-time";
  if (/(^|[\W_])dates?$|^date[\W_](of|from|to)([\W_]|$)/.test(words)) return "date";
  return undefined;
}
