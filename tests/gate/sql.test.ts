import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { sqlPolicy } from "../../gate/index.ts";
import { usePostgres } from "./fixture.ts";

const { database } = usePostgres();
let pool;
const policy = (options = {}): any => sqlPolicy({ database: pool, sql: (text: string) => text, ...options });
const impact = (sql, options?) => policy(options).impact(sql);

beforeAll(async () => {
  ({ pool } = await database());
  await pool.query(`
    create table items as select n as id, n % 10 as kind, 'é' || n as name, 0 as "from" from generate_series(1, 1000) n;
    alter table items add unique (id);
    create table tags as select n % 50 as item, n as id from generate_series(1, 200) n;
    create table big as select generate_series(1, 60000) as id;
    create table billing (id int, cents int) partition by range (id);
    create table old_charges partition of billing for values from (0) to (100);
    insert into billing values (1, 100);
    create schema auth; create table auth.users (id int); create table authors (id int); create table "Pay Roll" (id int);
    create view dues as select * from billing;
    create table owners (id int primary key, name text); insert into owners values (1, 'a');
    create table pets (owner int references owners on delete cascade on update cascade);
    create function wipe() returns int language sql as 'delete from items; select 1';
    create function quiet() returns int stable language plpgsql as 'begin return wipe(); end';
    create function tidy(items) returns int language sql as 'select wipe()';
    create function clash(int, int) returns int language sql as 'select wipe()';
    create operator <+> (function = clash, leftarg = int, rightarg = int);
    create view inner_view as select wipe(); create view outer_view as select * from inner_view;
    create function noop() returns trigger language plpgsql as 'begin return null; end';
    create table audited (id int); create trigger audit after delete on audited execute function noop();
    create table ruled (id int); create rule spill as on insert to ruled do also delete from items;
    create table defaulted (id int default wipe());
    create table keyed (id serial, key uuid default gen_random_uuid());
    create table essays as select repeat('x', 300000) as body;`);
});

async function reallyChanged(sql) {
  const client = await pool.connect();
  try {
    await client.query("begin");
    return (await client.query(sql)).rowCount;
  } finally {
    await client.query("rollback");
    client.release();
  }
}

test.each([
  "delete from items",
  "\r\n-- where\r\n; DELETE /* from where */ FROM ONLY (public.items) AS i WHERE i.name LIKE 'é1%' RETURNING *;\r\n",
  "delete from items where name = 'é7' or name = $$ returning $$ -- and false",
  "delete from items i using tags join big using (id) where tags.item = i.id",
  "with delete as (select 5 as id) delete from items where id in (table delete)",
  "update items set name = (select 'x' from tags where id = 1), kind = (id is distinct from 3)::int where items.from = 0 and kind = 2",
  "update items set kind = t.id from tags t where t.item = items.id returning t.id",
  "update items set (kind, name) = (default, gen_random_uuid()::text) where id <= 3",
  "update owners set name = 'b'",
  "insert into audited values (1), (default)",
  "insert into keyed default values",
  "with few as (select * from tags limit 9) insert into items as i (id) (select big.id + few.id * 100000 from few join big on big.id < 4 limit 20) on conflict do nothing",
  "insert into items (id) values (1) on conflict (id) do update set kind = 0",
])("counts what Postgres then changes: %j", async (sql) => {
  expect(await impact(sql)).toMatchObject({ stakes: "low", rows: { count: await reallyChanged(sql) } });
});

test("counts generated statements as Postgres does", async () => {
  const term = fc.oneof(
    fc.nat(1000).map((n) => `i.id < ${n}`),
    fc.nat(9).map((n) => `i.kind is distinct from ${n}`),
    fc.constantFrom(
      "null",
      "i.name like 'é2%'",
      "i.name <> ') where ;'",
      "exists (select from tags where item = i.id)",
    ),
  );
  const condition = fc
    .tuple(term, fc.constantFrom("and", "or", "and not", "-- é\nor"), term)
    .map((parts) => parts.join(" "));
  const head = fc.constantFrom(
    "delete from items i where",
    "update items i set kind = 1 where",
    "delete from items i using tags t where t.item = i.id and",
    "update items as i set name = 'from' from tags t where t.id = i.kind and",
  );
  await fc.assert(
    fc.asyncProperty(head, condition, fc.constantFrom("", ";", "returning i.id"), async (...parts) => {
      const sql = parts.slice(0, 3).join(" ");
      expect((await impact(sql)).rows.count).toBe(await reallyChanged(sql));
    }),
    { seed: 10, numRuns: 40 },
  );
});

test("stops counting at 50,000", async () => {
  expect((await impact("delete from big")).rows).toEqual({ table: "big", count: 50_000, total: 50_000 });
});

test.each([
  "select count(*), lower(name), now(), random() from items i where i.name like 'a%' group by name",
  "with t as (select * from dues) table t",
  "explain delete from items",
  "explain analyze select 1",
  "show search_path",
])("only reads: %s", async (sql) => expect(await impact(sql)).toBe("read-only"));

test.each([
  ["drop table items", "DropStmt"],
  ["truncate items", "TruncateStmt"],
  ["do $$ begin delete from items; end $$", "DoStmt"],
  ["explain analyze delete from items where id = 1", "ExplainStmt"],
  ["merge into items using tags on false when not matched then do nothing", "MergeStmt"],
  ["select 1; delete from items where id = 1", "2 statements"],
  ["-- nothing", "no statement"],
  ["delet from items", "syntax error"],
  ["select 1\0; drop table items", "NUL"],
  ["with gone as (delete from items returning id) select * from gone", "hidden in its WITH"],
  ["with gone as (delete from items) delete from tags where id = 1", "hidden in its WITH"],
  ["with items as (select 1 as id) delete from items where id > 0", "name of its target"],
  ["select * into copied from items", "makes a table"],
  ["select wipe()", "wipe()"],
  ["select quiet()", "quiet()"],
  ["select i.tidy from items i", "tidy()"],
  ["select 1 <+> 2", "clash()"],
  ["select * from outer_view", "wipe()"],
  ["select setval('keyed_id_seq', 1)", "setval()"],
  ["update items set kind = wipe() where id = 1", "wipe()"],
  ["delete from items where random() < 0.001", "other rows each time"],
  ["delete from owners where id = 1", "cascades to pets"],
  ["update owners set id = 2", "cascades to pets"],
  ["insert into owners values (1) on conflict (id) do update set id = 2", "cascades to pets"],
  ["insert into audited values (generate_series(1, 700))", "could not be counted"],
  ["delete from audited", "trigger audit"],
  ["insert into ruled values (1)", "rule spill"],
  ["insert into defaulted default values", "wipe()"],
  ["delete from dues", "not a plain table"],
  ["delete from nowhere", "no table"],
  ["delete from items where current of c", "could not be counted"],
])("cannot count %j", async (sql, why) => {
  expect(await impact(sql)).toMatchObject({ undo: "hard", uncounted: expect.stringContaining(why) });
  expect((await pool.query("select from items")).rowCount).toBe(1000);
});

test("refuses an overlong statement, and gives up on a slow count", async () => {
  expect((await impact(`select ${"1,".repeat(50_000)}1`)).uncounted).toContain("longer than");
  const slow = "delete from items where id = (select count(*) from big a, big b)";
  expect((await impact(slow, { timeoutMs: 200 })).uncounted).toContain("statement timeout");
});

test("counts in a transaction that cannot write", async () => {
  const { rows } = await impact("delete from items where current_setting('transaction_read_only')::boolean");
  expect(rows.count).toBe(1000);
});

test.each([
  ["update BILLING set cents = 0 where id = 1", "billing"],
  [String.raw`delete from U&"\0062illing" where false`, "billing"],
  ["delete from old_charges", "billing"],
  ["insert into auth.users values (1)", "auth.users"],
  ["insert into authors select cents from dues", "billing"],
  ['insert into "Pay Roll" values (1)', "Pay Roll"],
  ["update pg_class set relname = relname where false", "pg_catalog.pg_class"],
  ["insert into authors values (1)", undefined],
])("%s touches %s, and no sensitive row is copied", async (sql, table) => {
  const { sensitive, diff } = await impact(sql, { sensitive: ["public.pay*"] });
  expect([sensitive[0], diff]).toEqual([table, undefined]);
});

test("a misspelt sensitive table fails closed", async () => {
  await expect(impact("delete from tags where id = 1", { sensitive: ["payrol"] })).rejects.toThrow("payrol");
});

test("a change is easy to undo only if all its old rows are kept", async () => {
  expect(await impact("update tags set item = item + 1 where id = 3")).toMatchObject({
    undo: "easy",
    diff: { before: ['{"item":3,"id":3}'], after: ["each with item = item + 1"] },
  });
  for (const sql of ["delete from tags where id <= 101", "delete from essays"])
    expect((await impact(sql)).undo).toBe("hard");
});

test("regenerated statements agree if they parse alike", async () => {
  const [a, b, c] = await Promise.all(
    ["delete from t where id in (1,2)", "DELETE  FROM t WHERE (id IN (1, 2));", "delete from t where id in (1,3)"].map(
      policy().essence,
    ),
  );
  expect([a === b, a === c]).toEqual([true, false]);
});

test("a server's error proves that nothing changed only for one plain statement", async () => {
  const error = await pool.query("select 1/0").catch((thrown) => thrown);
  const { didNothing } = policy();
  expect(
    await Promise.all([
      didNothing(error, "select 1/0"),
      didNothing(error, "commit; select 1/0"),
      didNothing(new Error("reset"), "select 1"),
    ]),
  ).toEqual([true, false, false]);
});
