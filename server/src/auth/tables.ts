import type { Generated } from 'kysely';

export interface AuthTables {
  /** One sign-in. Deleting it ends its refresh token and all its access tokens. */
  sessions: { id: Generated<number>; user_id: number; refresh_hash: string; expires_at: string };
  access_tokens: { hash: string; session_id: number; expires_at: string };
}
