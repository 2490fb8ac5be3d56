import type { Read } from "./read-only.ts";
import { type Mentions, mentions, quote, statementsOf } from "./tree.ts";

export interface TableName {
  schema: string;
  name: string;
}

/** What Postgres's catalog says of a relation, its partitions and its child tables. */
export interface Relation extends TableName {
  /** As the statement spelt it, quoted. */
  asked: string;
  /** `pg_class.relkind`, of itself and of each descendant. */
  kinds: string[];
  /** Its parents and descendants, which hold the same rows. */
  family: TableName[];
  view: string | null;
  /** `events` has the bits of `pg_trigger.tgtype`. */
  triggers: { name: string; events: number }[];
  rules: string[];
  /** Foreign keys that point here. `columns` is null if one is generated, and so may change with any other. */
  referrers: (TableName & { onDelete: boolean; onUpdate: boolean; columns: string[] | null })[];
  /** Functions of unknown effect behind its defaults, checks and row policies. */
  hooks: { name: string; onRead: boolean }[];
}

/** A function that is only declared STABLE can still call one that writes, so only compiled ones are believed. */
const OPAQUE = `(p.provolatile = 'v' or (p.pronamespace <> 'pg_catalog'::regnamespace and p.prolang not in (
  select oid from pg_language where lanname in ('c', 'internal'))))`;

/** Volatile, but they change nothing. */
const UNSTEADY = [
  "random",
  "gen_random_uuid",
  "uuidv4",
  "uuidv7",
  "uuid_generate_v4",
  "clock_timestamp",
  "timeofday",
  "pg_relation_size",
  "pg_table_size",
  "pg_total_relation_size",
  "pg_indexes_size",
  "pg_database_size",
];
const HARMLESS = `(p.proname in ('${UNSTEADY.join("', '")}') and (p.pronamespace = 'pg_catalog'::regnamespace or p.probin is not null))`;

const named = (oid: string) => `(select nspname as schema, relname as name
  from pg_class k join pg_namespace s on s.oid = k.relnamespace where k.oid = ${oid})`;
const list = (query: string) => `(select coalesce(json_agg(item), '[]') from (${query}) item)`;

const RELATIONS = `
  select asked, n.nspname as schema, c.relname as name,
    case when c.relkind = 'v' then pg_get_viewdef(c.oid) end as view,
    (select json_agg(relkind::text order by oid <> c.oid) from pg_class where oid = any(below)) as kinds,
    ${list(`select t.* from unnest(below || above) member, lateral ${named("member")} t`)} as family,
    ${list(`select tgname as name, tgtype as events from pg_trigger
            where tgrelid = any(below) and not tgisinternal and tgenabled <> 'D'`)} as triggers,
    (select coalesce(json_agg(rulename), '[]') from pg_rewrite where ev_class = any(below) and ev_type <> '1') as rules,
    ${list(`select t.*, confdeltype in ('c', 'n', 'd') as "onDelete", confupdtype in ('c', 'n', 'd') as "onUpdate",
              (select json_agg(attname) from pg_attribute where attrelid = confrelid and attnum = any(confkey)
               having bool_and(attgenerated = '')) as columns
            from pg_constraint, lateral ${named("conrelid")} t where contype = 'f' and confrelid = any(below)`)} as referrers,
    ${list(`select p.proname as name, hook.class = 'pg_policy'::regclass as "onRead"
            from (select tableoid as class, oid from pg_attrdef where adrelid = any(below)
                  union all select tableoid, oid from pg_constraint where conrelid = any(below)
                  union all select tableoid, oid from pg_policy where polrelid = c.oid and row_security_active(c.oid)) hook
            join pg_depend d on d.classid = hook.class and d.objid = hook.oid and d.refclassid = 'pg_proc'::regclass
            join pg_proc p on p.oid = d.refobjid where p.provolatile = 'v' and not ${HARMLESS}`)} as hooks
  from unnest($1::text[]) asked
  join pg_class c on c.oid = to_regclass(asked)
  join pg_namespace n on n.oid = c.relnamespace,
  lateral (with recursive r(id) as (select c.oid union select inhrelid from pg_inherits, r where inhparent = id)
           select array_agg(id) as below from r) descendants,
  lateral (with recursive r(id) as (select c.oid union select inhparent from pg_inherits, r where inhrelid = id)
           select array_agg(id) as above from r) ancestors`;

export interface Routine {
  name: string;
  /** It may write. */
  opaque: boolean;
  volatile: boolean;
  returnsSet: boolean;
}

// By name alone: if any overload in any schema may write, the call may.
const ROUTINES = `
  select p.proname as name, ${OPAQUE} and not ${HARMLESS} as opaque, p.provolatile = 'v' as volatile, p.proretset as "returnsSet"
  from pg_proc p
  where p.oid = any(array(
    select oid from pg_proc where proname = any($1::name[])
    union all select f.oid from pg_proc f join pg_type t on t.oid = f.proargtypes[0]
      where f.proname = any($2::name[]) and t.typtype in ('c', 'p') and f.pronamespace <> 'pg_catalog'::regnamespace
    union all select oprcode::oid from pg_operator where oprname = any($3::name[]) and oprnamespace <> 'pg_catalog'::regnamespace))`;

const routinesOf = async (read: Read, { functions, attributes, operators }: Mentions): Promise<Routine[]> =>
  functions.length + attributes.length + operators.length > 0
    ? read("routines", ROUTINES, [functions, attributes, operators])
    : [];

/** The relations and functions that a statement reaches, through views of any depth. */
export async function reach(
  read: Read,
  found: Mentions,
  seen = new Set<string>(),
): Promise<{ relations: Relation[]; routines: Routine[] }> {
  const names = new Set(found.relations.map(({ schemaname, relname }) => quote(schemaname, relname))).difference(seen);
  for (const name of names) seen.add(name);
  const relations = names.size > 0 ? await read<Relation>("relations", RELATIONS, [[...names]]) : [];
  const routines = await routinesOf(read, found);
  const views = relations.flatMap(({ view }) => view ?? []);
  if (views.length === 0) return { relations, routines };
  const behind = await reach(read, mentions(await statementsOf(views.join("\n"))), seen);
  return { relations: [...relations, ...behind.relations], routines: [...routines, ...behind.routines] };
}

export const allTables = (read: Read): Promise<TableName[]> =>
  read("tables", "select nspname as schema, relname as name from pg_class join pg_namespace n on n.oid = relnamespace");
