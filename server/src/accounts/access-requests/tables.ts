import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    /** Pending requests only. The activity log keeps those that were decided. */
    access_requests: {
      id: Generated<number>;
      /** In lower case. */
      email: string;
      name: string;
      /** Any ISO country, on the portal or not. */
      country: string;
      reason: string;
      /** In which it was asked, and is answered. */
      language: string | null;
      created_at: string;
    };
  }
}
