import type { Node } from "libpg-query";
import type { Relation } from "./catalog.ts";
import { label } from "./sensitivity.ts";
import type { Write } from "./write.ts";

const TRIGGER_BITS = { insert: 4, delete: 8, update: 16 };

const columnsOf = (targets: Node[] = []) =>
  targets.map((node) => ("ResTarget" in node ? node.ResTarget.name : undefined));

export const isUpsert = (write: Write): boolean => write.onConflictClause?.action === "ONCONFLICT_UPDATE";

/** The tables that foreign keys would carry this write into. */
export function cascades(write: Write, { referrers }: Relation): Relation["referrers"] {
  const assigned = columnsOf(write.targetList ?? write.onConflictClause?.targetList);
  return referrers.filter(({ onDelete, onUpdate, columns }) =>
    write.verb === "delete" ? onDelete : onUpdate && assigned.some((name) => columns?.includes(name ?? "") ?? true),
  );
}

/** Why the write may change more than the rows that it matches, if it may. */
export function sideEffect(write: Write, target: Relation): string | undefined {
  const { kinds, triggers, rules, hooks } = target;
  const table = label(target);
  if (kinds.some((kind) => kind !== "r" && kind !== "p")) return `${table} is not a plain table`;

  // An update that moves a row to another partition is a delete and an insert.
  const moves = write.verb === "update" && kinds[0] === "p";
  const events = moves ? -1 : TRIGGER_BITS[write.verb] | (isUpsert(write) ? TRIGGER_BITS.update : 0);
  const trigger = triggers.find((candidate) => candidate.events & events);
  if (trigger) return `the trigger ${trigger.name} on ${table} has unknown reach`;
  if (rules[0]) return `the rule ${rules[0]} on ${table} has unknown reach`;
  if (hooks[0] && write.verb !== "delete")
    return `a default or check of ${table} calls ${hooks[0].name}(), which may write`;

  const reached = cascades(write, target).map(label);
  return reached.length > 0 ? `it cascades to ${[...new Set(reached)].join(", ")}` : undefined;
}
