/** The fields of an action's zod schema. */
export const schemas = {
  amount: `order: z.string(), amount: z.number().positive()`,
  uuid: `id: z.uuid()`,
  pattern: `account: z.string().regex(/^AC-\\d{6}$/), reason: z.enum(["dormant", "requested"])`,
  nested: `target: z.object({ id: z.string() }), lines: z.array(z.object({ sku: z.string(), count: z.int().min(1).max(9) })).min(1)`,
  email: `to: z.email(), note: z.string().max(40).nullable()`,
  defaults: `customer: z.string().min(3), notify: z.boolean().default(true)`,
  small: `seats: z.int().min(1).max(9)`,
  choice: `region: z.enum(["eu", "us", "apac"])`,
  empty: ``,
};
