import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

const file = (key: string) => `${tmpdir()}/${key}.json`;

export const getChat = async (id: string) =>
  existsSync(file(id)) ? JSON.parse(readFileSync(file(id), "utf8")) : undefined;

export const saveChat = async (chat: { id: string }) => writeFileSync(file(chat.id), JSON.stringify(chat));

export async function claimOnce(key: string) {
  if (existsSync(file(key))) return false;
  writeFileSync(file(key), "true");
  return true;
}
