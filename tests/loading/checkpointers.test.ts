import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { emptyCheckpoint, MemorySaver } from "@langchain/langgraph";
import { expect, test } from "vitest";
import { scratchSaver } from "../../harness/sandbox/loading/scratch-saver.ts";
import { bundle, evaluate, linked, project } from "./project.ts";

const app = `
  import { Annotation, Command, interrupt, StateGraph } from "@langchain/langgraph";
  import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
  import { RedisSaver } from "@langchain/langgraph-checkpoint-redis";
  import { ShallowRedisSaver } from "@langchain/langgraph-checkpoint-redis/shallow";
  import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
  const postgres = PostgresSaver.fromConnString("postgres://db.test/app", { schema: "agents" });
  await postgres.setup();
  const savers = {
    postgres,
    pool: new PostgresSaver({}, undefined, { schema: "agents" }),
    redis: await RedisSaver.fromUrl("redis://cache.test"),
    shallow: new ShallowRedisSaver({}, { defaultTTL: 60 }),
    sqlite: SqliteSaver.fromConnString("app.db"),
    memory: SqliteSaver.fromConnString(":memory:"),
  };
  export async function result({ argument }) {
    const answers = {};
    for (const [thread_id, checkpointer] of Object.entries(savers)) {
      const graph = new StateGraph(Annotation.Root({ answer: Annotation() }))
        .addNode("ask", () => ({ answer: interrupt("Sure?") })).addEdge("__start__", "ask").compile({ checkpointer });
      const input = argument ? new Command({ resume: argument }) : { answer: "none" };
      answers[thread_id] = (await graph.invoke(input, { configurable: { thread_id } }))?.answer ?? "lost";
    }
    if (!argument) process.kill(process.pid, "SIGKILL");
    await postgres.end();
    return answers;
  }`;

test("a pause survives SIGKILL with each database's checkpointer, unless the real one would lose it", async () => {
  const folder = project({
    ...linked("@langchain/langgraph", "@langchain/langgraph-checkpoint-postgres"),
    "app.ts": app,
  });
  const built = await bundle(folder);
  expect(built.standIns).toHaveLength(4);
  await expect(evaluate(folder, built)).rejects.toMatchObject({ signal: "SIGKILL" });
  expect((await evaluate(folder, built, { argument: "yes" })).result).toEqual({
    postgres: "yes",
    pool: "yes",
    redis: "yes",
    shallow: "yes",
    sqlite: "yes",
    memory: "lost",
  });
});

const thread = (thread_id) => ({ configurable: { thread_id } });
const put = (saver, id) => saver.put(thread(id), emptyCheckpoint(), { source: "input", step: 0, parents: {} });
const threads = async (saver) =>
  (await Array.fromAsync(saver.list({}))).map(({ config }) => config.configurable.thread_id);

test("savers on one folder share checkpoints, writes and deletions, and no other folder does", async () => {
  const folder = project({});
  const [a, b] = [scratchSaver(MemorySaver, folder), scratchSaver(MemorySaver, folder)];
  const stored = await put(a, "one");
  await Promise.all([a.putWrites(stored, [["x", 1]], "first"), b.putWrites(stored, [["x", 2]], "second")]);
  await put(b, "two");
  for (const saver of [a, b, scratchSaver(MemorySaver, folder)]) {
    expect((await saver.getTuple(thread("one"))).pendingWrites).toEqual([
      ["first", "x", 1],
      ["second", "x", 2],
    ]);
  }
  await b.deleteThread("one");
  expect(await threads(a)).toEqual(["two"]);
  expect(await threads(scratchSaver(MemorySaver, join(folder, "other")))).toEqual([]);
});

test("a record that a kill cut short hides neither earlier nor later ones", async () => {
  const folder = join(project({}), "scratch");
  await put(scratchSaver(MemorySaver, folder), "before");
  appendFileSync(join(folder, readdirSync(folder)[0]), "[/w9vIgRr");
  await put(scratchSaver(MemorySaver, folder), "after");
  expect(await threads(scratchSaver(MemorySaver, folder))).toEqual(["before", "after"]);
});
