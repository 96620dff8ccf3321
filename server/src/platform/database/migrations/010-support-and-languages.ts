import type { Migration } from './migration';

const RECORD = 'version integer not null default 1, updated_at text not null';
const FIRST_FAQS = ['ddd', 'did', 'aware', 'left_out', 'approval', 'correction', 'edition'];

export const supportAndLanguages: Migration = ({ run, id }) =>
  run(
    'alter table users add column language text',
    'alter table access_requests add column language text',
    `create table resources (
      ${id}, ${RECORD},
      name text not null,
      description text not null,
      file_id integer references files (id)
    )`,
    `create table faqs (${id}, ${RECORD}, question text not null, answer text not null, text_key text)`,
    `create table contacts (
      ${id}, ${RECORD},
      name text not null,
      organisation text not null,
      email text not null,
      phone text not null
    )`,
    ...FIRST_FAQS.map(
      (key) =>
        `insert into faqs (question, answer, text_key, updated_at) values ('', '', '${key}', '${new Date().toISOString()}')`,
    ),
  );
