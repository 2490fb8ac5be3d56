"use server";

import { generateText, type UIMessage } from "ai";
import { cookies } from "next/headers";
import { titleModel } from "@/lib/ai/providers";

export async function generateTitle(message: UIMessage) {
  const locale = (await cookies()).get("locale")?.value ?? "en";
  const { text } = await generateText({
    model: titleModel,
    system: `Write a title of at most five words, in the language "${locale}".`,
    prompt: JSON.stringify(message.parts),
  });
  return text.replace(/^[#"\s]+|["\s]+$/g, "");
}
