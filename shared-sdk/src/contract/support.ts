import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  deleted,
  detailOf,
  emailAddress,
  flag,
  idList,
  idParams,
  listOf,
  listQuery,
  textBlock,
  textLine,
  timestamp,
  version,
} from './conventions';

const record = z.object({ id: z.int(), version: z.int(), updated_at: timestamp });

export const resource = record.extend({
  name: z.string(),
  description: z.string(),
  file_name: z.string().nullable(),
  file_size: z.int().nullable().describe('In bytes'),
});
export type Resource = z.output<typeof resource>;
const resourceForm = z.object({
  name: textLine(200).min(1),
  description: textBlock(5000).default(''),
  file: z.file().optional(),
});

export const faq = record.extend({
  question: z.string(),
  answer: z.string(),
  is_built_in: z.boolean().describe('It came with the portal, and has a text in each language'),
});
export type Faq = z.output<typeof faq>;
const faqInput = z.object({ question: textLine(500).min(1), answer: textBlock(10_000).min(1) });

export const contact = record.extend({
  name: z.string(),
  organisation: z.string(),
  email: z.string(),
  phone: z.string(),
});
export type Contact = z.output<typeof contact>;
const contactInput = z.object({
  name: textLine(200).min(1),
  organisation: textLine(200).default(''),
  email: z.union([z.literal(''), emailAddress]).default(''),
  phone: textLine(50).default(''),
});

export const supportCalls = {
  'GET resources/list/': { summary: 'The documents', query: listQuery, reply: listOf(resource) },
  'GET resources/detail/{id}/': {
    summary: 'One document',
    params: idParams,
    reply: detailOf(resource),
  },
  'GET resources/download/{id}/': { summary: "A document's file", params: idParams, reply: 'file' },
  'POST resources/file-upload/': {
    summary: 'Add a document, with or without a file',
    form: resourceForm,
    reply: changeOf(resource),
  },
  'PUT resources/update/{id}/': {
    summary: 'Change a document. Its file stays unless another is sent, or it is removed',
    params: idParams,
    form: resourceForm.extend({ version, remove_file: flag.default(false) }),
    reply: changeOf(resource),
  },
  'POST resources/delete/': {
    summary: 'Delete documents',
    body: z.object({ resources_ids: idList }),
    reply: deleted,
  },

  'GET resources/list-faq/': {
    summary: 'The questions and answers',
    query: listQuery,
    reply: listOf(faq),
  },
  'GET resources/detail-faq/{id}/': {
    summary: 'One question',
    params: idParams,
    reply: detailOf(faq),
  },
  'POST resources/create-faq/': { summary: 'Add a question', body: faqInput, reply: changeOf(faq) },
  'PUT resources/update-faq/{id}/': {
    summary: "Change a question. A built-in one changes in the request's language alone",
    params: idParams,
    body: faqInput.extend({ version }),
    reply: changeOf(faq),
  },
  'POST resources/delete-faq/': {
    summary: 'Delete questions',
    body: z.object({ faq_ids: idList }),
    reply: deleted,
  },

  'GET resources/contact-list/': {
    summary: 'The people to ask for help',
    query: listQuery,
    reply: listOf(contact),
  },
  'POST resources/contact-create/': {
    summary: 'Add a contact',
    body: contactInput,
    reply: changeOf(contact),
  },
  'PUT resources/contact-update/{id}/': {
    summary: 'Change a contact',
    params: idParams,
    body: contactInput.extend({ version }),
    reply: changeOf(contact),
  },
  'POST resources/contact-delete/': {
    summary: 'Delete contacts',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
} satisfies CallTable;
