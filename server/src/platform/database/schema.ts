/** Each feature adds its own tables to this, in its `tables.ts`; migrations/ creates them. */
export interface Schema {
  migrations: { name: string; applied_at: string };
}
