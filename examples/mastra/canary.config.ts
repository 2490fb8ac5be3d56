export default {
  apps: { warehouse: { entry: "./index.ts#mastra" } },
  actions: { writeOff: "approval", placeOrder: "approval" },
  env: ({ scratch }: { scratch: string }) => ({
    WAREHOUSE_URL: "https://warehouse.example.com",
    DATABASE_URL: `file:${scratch}/runs.db`,
  }),
  // LibSQL is a native addon.
  allow: { addons: true },
};
