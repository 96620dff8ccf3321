import type { Migration } from './migration';

/** A restore migrates without the secret, so waiting mail stays plain JSON until the next start. */
export const sealedMail: Migration = async ({ db, run, id }) => {
  await run(
    'create table secret_in_use (key_id text primary key)',
    `create table mail_failures (
      ${id},
      recipient text not null,
      cause text not null,
      reason text,
      failed_at text not null
    )`,
    "alter table mail_queue add column content text not null default ''",
  );
  for (const mail of await db.selectFrom('mail_queue').selectAll().execute()) {
    const { subject, text_body: text, html_body: html } = mail;
    const content = JSON.stringify({ subject, text, html });
    await db.updateTable('mail_queue').set({ content }).where('id', '=', mail.id).execute();
  }
  await run(
    'alter table mail_queue drop column subject',
    'alter table mail_queue drop column text_body',
    'alter table mail_queue drop column html_body',
  );
};
