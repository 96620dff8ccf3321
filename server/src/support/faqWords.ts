import type { Language } from '@amc-portal/shared-sdk/contract';
import type { Selectable } from 'kysely';
import type { Translator } from '../platform';
import type { SupportTables } from './tables';

type StoredFaq = Selectable<SupportTables['faqs']>;
type Words = Pick<StoredFaq, 'question' | 'answer'>;
type Wordings = Partial<Record<Language, Words>>;

function shippedWords(key: NonNullable<StoredFaq['text_key']>, t: Translator): Words {
  return { question: t(`faq_${key}_question`), answer: t(`faq_${key}_answer`) };
}

export function wordsOf({ text_key, wordings, question, answer }: StoredFaq, t: Translator): Words {
  if (!text_key) return { question, answer };
  return (JSON.parse(wordings) as Wordings)[t.language] ?? shippedWords(text_key, t);
}

/** The columns to store. A built-in question changes in the editor's language alone. */
export function reword(faq: StoredFaq, words: Words, t: Translator): Partial<StoredFaq> {
  if (!faq.text_key) return words;
  const { question, answer } = shippedWords(faq.text_key, t);
  const isShipped = words.question === question && words.answer === answer;
  const wordings = { ...(JSON.parse(faq.wordings) as Wordings) };
  wordings[t.language] = isShipped ? undefined : words;
  return { wordings: JSON.stringify(wordings) };
}
