export {};

declare module '../../platform/database/schema' {
  interface Schema {
    /** Warnings themselves are not stored. A line whose key no longer comes up has lapsed. */
    dismissed_warnings: {
      submission_id: number;
      warning_key: string;
      /** What the activity log calls the warning. */
      subject: string;
      reason: string;
      user_id: number;
      created_at: string;
    };
  }
}
