/** What the built-in stand-ins for Next.js export. The controller links to these names and the sandbox supplies them. */
export const builtInExports = {
  "next/headers": ["headers", "cookies", "draftMode"],
  "next/server": ["after", "unstable_after", "connection"],
  "next/cache": [
    "revalidatePath",
    "revalidateTag",
    "updateTag",
    "refresh",
    "cacheLife",
    "cacheTag",
    "unstable_cache",
    "unstable_cacheLife",
    "unstable_cacheTag",
    "unstable_noStore",
  ],
} as const;
