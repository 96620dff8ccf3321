import type { Months } from '@amc-portal/amc-core';
import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    reminders: {
      id: Generated<number>;
      source_id: number;
      year: number;
      months: Months;
      sent_at: string;
    };
    /** The countries that have turned them on. */
    automatic_reminders: { country: string };
  }
}
