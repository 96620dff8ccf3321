export {};

declare module '../../../platform/database/schema' {
  interface Schema {
    /** A user's authenticator app. */
    authenticators: {
      user_id: number;
      sealed_key: string;
      /** The time step of the last code taken. No code of that step or an earlier one works. */
      last_step: number;
    };
    /** A key that has been shown, and waits for its first code. */
    authenticator_setups: { user_id: number; sealed_key: string; expires_at: string };
    recovery_codes: { user_id: number; hash: string };
  }
}
