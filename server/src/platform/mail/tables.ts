import type { Generated } from 'kysely';

declare module '../database/schema' {
  interface Schema {
    /** A mail is deleted once it is sent or has expired, since it may hold a code. */
    mail_queue: {
      id: Generated<number>;
      recipient: string;
      subject: string;
      text_body: string;
      html_body: string;
      attempts: Generated<number>;
      last_error: string | null;
      created_at: string;
      next_attempt_at: string;
      expires_at: string;
    };
  }
}
