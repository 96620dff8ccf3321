import type { Generated } from 'kysely';
import type { FailureCause } from './failures';

declare module '../database/schema' {
  interface Schema {
    /** A mail is deleted once it is sent or given up, since it may hold a code. */
    mail_queue: {
      id: Generated<number>;
      recipient: string;
      /** The subject and the bodies, sealed. */
      content: string;
      attempts: Generated<number>;
      last_error: string | null;
      created_at: string;
      next_attempt_at: string;
      expires_at: string;
    };
    mail_failures: {
      id: Generated<number>;
      recipient: string;
      cause: FailureCause;
      reason: string | null;
      failed_at: string;
    };
  }
}
