import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { GateError, messageOf } from "../gate/gate-error.ts";
import { summary } from "../gate/notice.ts";
import { find, queued } from "../gate/queue.ts";
import { SIGNALS } from "../gate/router/score.ts";
import { DEFAULT_STORE } from "../gate/settings.ts";
import { isUrl } from "../gate/store/connection.ts";
import { postgresStore } from "../gate/store/postgres.ts";
import { card, visible } from "../gate/terminal/card.ts";
import { answer, editedArgs, review } from "../gate/terminal/review.ts";
import { replayText, statsText } from "../gate/terminal/tables.ts";
import type { TicketStore } from "../gate/ticket.ts";
import { replay, type Trial } from "../gate/tuning/replay.ts";
import { stats } from "../gate/tuning/stats.ts";
import { SetupError } from "../harness/setup-error.ts";

type Options = Partial<Record<"approve" | "cancel" | "edit" | "args" | "note" | "by", string>> &
  Trial & { store: string; days: number; list?: boolean; json?: boolean };

function subcommand(
  name: string,
  description: string,
  work: (store: TicketStore, options: Options) => Promise<void>,
): Command {
  return new Command(name)
    .description(description)
    .addOption(
      new Option("--store <url|folder>", "where the tickets are").env("CANARY_GATE_STORE").default(DEFAULT_STORE),
    )
    .option("--json", "print JSON")
    .action(async (options: Options) => {
      // Opening a mistyped folder would make a new store there, and show an empty queue.
      if (!isUrl(options.store) && !existsSync(join(options.store, "data"))) {
        throw new SetupError(
          "There is no ticket store in that folder. Run this where the app runs, or pass --store with its folder or postgres:// URL.",
        );
      }
      let store: TicketStore | undefined;
      try {
        await work((store = postgresStore(options.store)), options);
      } catch (cause) {
        const hint = `Cannot use the ticket store: ${messageOf(cause)}. Check --store or CANARY_GATE_STORE.`;
        throw new SetupError(cause instanceof GateError ? cause.message : hint, { cause });
      } finally {
        await store?.close();
      }
    });
}

function numberIn(least: number, most: number) {
  return (text: string): number => {
    if (text.trim() && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

function weights(text: string, earlier: Trial["weights"]): Trial["weights"] {
  const pairs = text.split(",").map((pair) => {
    const [name, value = ""] = pair.split("=").map((part) => part.trim());
    if (!SIGNALS.some((signal) => signal === name))
      throw new InvalidArgumentError(`Write it as blast=0.5. The signals are ${SIGNALS.join(", ")}.`);
    return [name, numberIn(0, 1)(value)];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

const days = () => new Option("--days <count>", "how far back to look").argParser(numberIn(1, 36_500)).default(90);
const recent = (store: TicketStore, options: Options) =>
  store.list({ since: Math.floor(Date.now() - options.days * 86_400_000) });
const print = ({ json }: Options, data: unknown, text: string) =>
  console.log(json ? JSON.stringify(data, null, 2) : text);

async function reviewTickets(store: TicketStore, options: Options): Promise<void> {
  const { approve, cancel, edit, args, note, by = userInfo().username } = options;
  if ((edit === undefined) !== (args === undefined))
    throw new GateError("--edit and --args go together: --edit ID --args '{...}'");
  const id = approve ?? cancel ?? edit;
  if (id !== undefined) {
    const given =
      args === undefined
        ? ({ verdict: approve ? "approve" : "cancel" } as const)
        : ({ verdict: "edit", args: editedArgs(args) } as const);
    if (!(await answer(store, await find(store, id), { ...given, by, note }))) process.exitCode = 1;
    return;
  }

  const unknown = await queued(store, "unknown");
  if (!options.json) for (const ticket of unknown) console.log(visible(summary(ticket)));
  if (!options.list && !options.json) return review(store, by);
  const pending = await queued(store, "pending");
  print(options, { pending, unknown }, pending.map(card).join("\n\n") || "No ticket is waiting.");
}

export const command = new Command("gate")
  .description("review and tune the runtime gate's tickets")
  .addCommand(
    subcommand("review", "answer held actions, riskiest first", reviewTickets)
      .option("--by <name>", "who is deciding (default: your login)")
      .option("--list", "show the queue and answer nothing")
      .addOption(new Option("--approve <id>", "approve one ticket").conflicts(["cancel", "edit", "list", "json"]))
      .addOption(new Option("--cancel <id>", "cancel one ticket").conflicts(["edit", "list", "json"]))
      .addOption(new Option("--edit <id>", "approve one ticket with other arguments").conflicts(["list", "json"]))
      .option("--args <json>", "all of the edited arguments")
      .option("--note <text>", "a reason to record with the answer"),
  )
  .addCommand(
    subcommand("stats", "show waits, rates by signal, rubber-stamping and drift", async (store, options) => {
      const figures = stats(await recent(store, options));
      print(options, figures, statsText(figures));
    }).addOption(days()),
  )
  .addCommand(
    subcommand("replay", "show which past decisions other weights would alter", async (store, options) => {
      if (!options.weights && options.threshold === undefined) {
        throw new GateError("There is nothing to try. Pass --weights blast=0.5,novelty=0.2 or --threshold 0.3.");
      }
      const tickets = await recent(store, options);
      const alterations = replay(tickets, options);
      print(options, alterations, replayText(alterations, tickets.length));
    })
      .option("--weights <signal=weight,...>", "the weights to try", weights)
      .option("--threshold <score>", "the threshold to try", numberIn(0, 1))
      .addOption(days()),
  );
