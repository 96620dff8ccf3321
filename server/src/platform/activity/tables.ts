import type { Generated } from 'kysely';

declare module '../database/schema' {
  interface Schema {
    activity: {
      id: Generated<number>;
      created_at: string;
      user_id: number | null;
      user_email: string | null;
      api_token: string | null;
      country: string | null;
      kind: string;
      action: string;
      subject: string;
      before_json: string | null;
      after_json: string | null;
    };
  }
}
