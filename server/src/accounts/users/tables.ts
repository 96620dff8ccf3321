import type { Language } from '@amc-portal/shared-sdk/contract';
import type { Generated } from 'kysely';
import type { Bit } from '../../platform';

declare module '../../platform/database/schema' {
  interface Schema {
    users: {
      id: Generated<number>;
      /** In lower case. */
      email: string;
      name: string;
      password_hash: string | null;
      /** The server printed it or a manager set it, so others know it. */
      has_initial_password: Generated<Bit>;
      /** Of an initial password, until its first sign-in. */
      password_expires_at: string | null;
      role_id: number;
      country: string | null;
      /** The one source that the user reaches, whatever their role. */
      hospital_id: number | null;
      is_active: Generated<Bit>;
      /** Of their pages and mail. Null until they choose. */
      language: Language | null;
      is_two_step: Generated<Bit>;
      created_at: string;
      version: Generated<number>;
    };
    /** A new address that waits for its owner to confirm it. */
    email_changes: { user_id: number; email: string; hash: string; expires_at: string };
  }
}
