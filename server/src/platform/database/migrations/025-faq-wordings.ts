import type { Migration } from './migration';

export const faqWordings: Migration = ({ run }) =>
  run(`alter table faqs add column wordings text not null default '{}'`);
