import type { Generated } from 'kysely';

interface SupportRecord {
  id: Generated<number>;
  version: Generated<number>;
  updated_at: string;
}

export interface SupportTables {
  resources: SupportRecord & { name: string; description: string; file_id: number | null };
  faqs: SupportRecord & {
    question: string;
    answer: string;
    /** Names a question that came with the portal. It shows in the reader's language. */
    text_key: 'ddd' | 'did' | 'aware' | 'left_out' | 'approval' | 'correction' | 'edition' | null;
    /** JSON: by language, the words that an administrator has given such a question. */
    wordings: Generated<string>;
  };
  contacts: SupportRecord & { name: string; organisation: string; email: string; phone: string };
}

declare module '../platform/database/schema' {
  interface Schema {
    resources: SupportTables['resources'];
    faqs: SupportTables['faqs'];
    contacts: SupportTables['contacts'];
  }
}
