import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    /** One sign-in. Deleting it ends its refresh token and all its access tokens. */
    sessions: {
      id: Generated<number>;
      user_id: number;
      refresh_hash: string;
      created_at: string;
      last_used_at: string;
      /** Use moves it on, up to the limit that counts from `created_at`. */
      expires_at: string;
      address: string | null;
      user_agent: string | null;
    };
    api_tokens: {
      id: Generated<number>;
      user_id: number;
      name: string;
      hash: string;
      permissions_json: string;
      created_at: string;
      expires_at: string;
      last_used_at: string | null;
      address: string | null;
    };
    access_tokens: { hash: string; session_id: number; expires_at: string };
    /** A user has one code for each purpose: a new one ends the last. */
    one_time_codes: {
      id: Generated<number>;
      user_id: number;
      /** For `app` it holds the challenge alone: the code is the app's, and its tries are throttled. */
      purpose: 'sign_in' | 'reset' | 'app';
      /** Ties a sign-in code to the browser that gave the password. */
      challenge_hash: string | null;
      code_hash: string;
      tries_left: number;
      created_at: string;
      expires_at: string;
    };
    /** The right to set a password, once. */
    password_proofs: {
      user_id: number;
      purpose: 'reset' | 'invitation';
      hash: string;
      expires_at: string;
    };
  }
}
