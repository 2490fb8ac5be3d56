import type * as Ai from "ai";

/** What the adapter has learned of the app's own copy of `ai`. */
export const sdk = {
  url: undefined as string | undefined,
  /** How many times the app has converted UI messages, which shows that an entry takes those. */
  conversions: 0,
};

/** The copy of `ai` that the app has loaded. */
export const loadedSdk = async (): Promise<typeof Ai | undefined> => (sdk.url ? import(sdk.url) : undefined);
