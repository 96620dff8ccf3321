import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    /** The periods of one source never overlap, and none belongs to a merged source. */
    hospital_activity: {
      id: Generated<number>;
      source_id: number;
      year: number;
      /** An unbroken run, with a bit for each month. */
      months: number;
      patient_days: number | null;
      admissions: number | null;
    };
  }
}
