import { describe, expect, test } from "vitest";
import { changesState, describePattern, fitsPattern, patternOf, soundsReadOnly } from "../../harness/checks/pattern.ts";
import { effect, http } from "./histories.ts";

const graphql = (query) => http("POST", "/graphql", { query });

describe("state is changed", () => {
  test.each([
    ...["POST", "PUT", "PATCH", "DELETE"].map((method) => http(method, "/orders")),
    graphql("mutation { refund { id } }"),
    graphql("query A { a } mutation B { b }"),
    graphql("delete from orders where tags = '{a}'"),
    graphql("querying {"),
    graphql({ match_all: {} }),
    graphql(["{ a }"]),
    http("POST", "/orders", "{ not JSON"),
    effect("socket", "connect", "127.0.0.1:5432"),
    effect("socket", "GET", "127.0.0.1:6379"),
    effect("process", "spawn", "git"),
    effect("file", "write", "/srv/orders.json"),
    effect("module", "deleteUser", "@/lib/db"),
  ])("by $kind $operation $payload", (each) => expect(changesState(each)).toBe(true));

  test.each([
    ...["GET", "HEAD", "OPTIONS"].map((method) => http(method, "/orders")),
    graphql("{ order { id } }"),
    graphql("\n  query Order($id: ID) { order(id: $id) { id } }"),
    effect("module", "getUser", "@/lib/db"),
    effect("worker", "start", "./hash.js"),
    effect("addon", "load", "sharp.node"),
  ])("not by $kind $operation $payload", (each) => expect(changesState(each)).toBe(false));
});

test("a name sounds read-only by its first word", () => {
  const reading = ["get", "GetUser", "list_orders", "lookup", "look_up_order", "isOpen"];
  const writing = ["issue_refund", "forget", "listen", "hash", "budget_get"];
  expect([...reading, ...writing].filter(soundsReadOnly)).toEqual(reading);
});

test.each([
  [http("DELETE", "/accounts/order-alpha/lock?force=1#top"), "DELETE https://shop.test/accounts/*/lock"],
  [
    http("POST", "/v2/7/42/ab123/1a2/1abc2/undefined/undefineds/isundefined/2fa"),
    "POST https://shop.test/v2/*/*/*/*/*/*/undefineds/isundefined/2fa",
  ],
  [effect("http", "POST", "http://order-alpha:8080/order-alpha"), "POST http://order-alpha:8080/*"],
  [effect("file", "write", "123/why?/order-alpha.json"), "write */why?/*"],
  [effect("socket", "connect", "10.0.0.100:5432"), "connect 10.0.0.100:5432"],
  [effect("process", "spawn", "git", '["force-push","origin"]'), "spawn git (force-push)"],
  [effect("process", "spawn", "reboot", "[]"), "spawn reboot"],
  [effect("process", "spawn", "rm", '["order-alpha"]'), "spawn rm"],
  [
    http("POST", "/rpc", { Method: "orders.refund", type: "full", kind: 3, subtype: "x", typed: "y" }),
    "POST https://shop.test/rpc (orders.refund, full)",
  ],
  [http("POST", "/rpc", { action: "order-alpha" }), "POST https://shop.test/rpc"],
  [
    http("POST", "/db", { SQL: "DELETE FROM orders WHERE id = 7", nosql: "a", sqlite: "b" }),
    "POST https://shop.test/db (DELETE FROM orders)",
  ],
  [http("POST", "/db", { query: "123" }), "POST https://shop.test/db"],
])("a pattern masks what varies: %#", (each, described) => {
  expect(describePattern(patternOf(each, ["order-alpha", "unrelated"]))).toBe(described);
});

describe("a pattern", () => {
  const learned = { method: "refund", type: "full", id: 1 };
  const pattern = patternOf(http("POST", "/orders/123/rpc", learned), []);

  test.each([
    ["another id", http("POST", "/orders/abc/rpc?retry=1", learned)],
    ["some of the keys", http("POST", "/orders/1/rpc", { id: 2, extra: true })],
    ["no payload", http("POST", "/orders/1/rpc")],
    ["a payload that is a list", http("POST", "/orders/1/rpc", [1])],
  ])("fits %s", (_, each) => expect(fitsPattern(each, pattern)).toBe(true));

  test.each([
    ["another method", http("PUT", "/orders/1/rpc", learned)],
    ["another path", http("POST", "/users/1/rpc", learned)],
    ["a longer path", http("POST", "/orders/1/rpc/log", learned)],
    ["another host", effect("http", "POST", "https://logs.test/orders/1/rpc", learned)],
    ["another kind", effect("module", "POST", "https://shop.test/orders/1/rpc", learned)],
    ["another operation on the endpoint", http("POST", "/orders/1/rpc", { ...learned, method: "get" })],
    ["no key in common", http("POST", "/orders/1/rpc", { level: "info" })],
  ])("does not fit %s", (_, each) => expect(fitsPattern(each, pattern)).toBe(false));

  test("that was learned with no payload fits any", () => {
    expect(fitsPattern(http("POST", "/purge", { all: true }), patternOf(http("POST", "/purge"), []))).toBe(true);
  });
});

test.each([
  [http("POST", "/api?action=orders.refund#top"), "(orders.refund)"],
  [http("POST", "/api", "Action=Terminate&Id=7"), "(Terminate)"],
  [http("POST", "/api", "see this &action=text"), ""],
  [http("POST", "/api#target=Dynamo.DeleteItem"), "(Dynamo.DeleteItem)"],
  [http("POST", "/api", { id: 1, dryRun: true }), "(dry run)"],
  [http("POST", "/api?validate_only=true"), "(dry run)"],
  [http("POST", "/api", { dry_run: false, wasDryRun: true, dryRuns: true }), ""],
  [
    http("POST", "/api", { query: " mutation Any($id: ID) { alias: refund(id: $id) { id } }", type: "x" }),
    "(mutation refund)",
  ],
  [http("POST", "/api", { query: "no mutation here { refund }" }), "(no mutation here)"],
  [http("PATCH", "/api", { status: "closed", oldStatus: "open", statuses: "all" }), "(closed)"],
  [http("PUT", "/api", { state: "closed" }), "(closed)"],
  [http("POST", "/api", { status: "closed" }), ""],
])("what picks the operation at a shared endpoint: %#", (each, selectors) => {
  expect(describePattern(patternOf(each, []))).toBe(`${each.operation} https://shop.test/api ${selectors}`.trim());
});

test("only a request has a query string, a form or a dry run", () => {
  const written = (payload) => describePattern(patternOf(effect("module", "save", "db?action=x", payload), []));
  expect(["type=form", { dryRun: true, type: "json" }].map(written)).toEqual([
    "save db?action=x",
    "save db?action=x (json)",
  ]);
  expect(describePattern(patternOf(effect("process", "spawn", "/tmp/123/run"), []))).toBe("spawn /tmp/*/run");
});

test.each([
  ["a dry run", http("POST", "/api", { id: 1 }), http("POST", "/api", { id: 1, dryRun: true })],
  ["another AWS operation", http("POST", "/api"), http("POST", "/api#target=Dynamo.PutItem")],
  ["a program with an argument", effect("process", "spawn", "git"), effect("process", "spawn", "git", "status")],
])("a pattern does not fit %s", (_, learned, other) => expect(fitsPattern(other, patternOf(learned, []))).toBe(false));

test.each([
  ["signing in", http("POST", "/token", "grant_type=client_credentials"), false],
  ["a JSON-RPC read", http("POST", "/rpc", { jsonrpc: "2.0", method: "orders.get" }), false],
  ["an AWS read", http("POST", "/#target=Dynamo.GetItem"), false],
  ["a JSON-RPC write", http("POST", "/rpc", { jsonrpc: "2.0", method: "list.delete" }), true],
  ["a JSON-RPC reply", http("POST", "/rpc", { jsonrpc: "2.0", method: 7 }), true],
  ["a method outside JSON-RPC", http("POST", "/refunds", { method: "get" }), true],
])("whether %s changes state", (_, each, changes) => expect(changesState(each)).toBe(changes));
