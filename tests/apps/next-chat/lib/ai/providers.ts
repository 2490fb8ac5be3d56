import { createGateway } from "ai";

export const gateway = createGateway({ baseURL: process.env.AI_GATEWAY_URL });
export const titleModel = gateway("google/gemini-2.5-flash-lite");
