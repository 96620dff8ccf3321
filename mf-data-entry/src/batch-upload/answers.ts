import type { Finding } from '@amc-portal/shared-sdk/contract';

const PREFIX = 'answers.';

/** As a reply, it sets a saved answer aside, so that the reader asks again. */
export const ASK_AGAIN = '';

/** By key. The reader does not repeat a question that is answered, so its words are kept here. */
export type Answers = Record<string, { reply: string; question?: Finding }>;

export function isReaderQuestion({ code, field }: Finding): boolean {
  return code === 'answer_needed' && Boolean(field?.startsWith(PREFIX));
}

export function keyOf({ field = '' }: Finding): string {
  return field.slice(PREFIX.length);
}

/** Each once, even where several sheets raise it. */
export function questionsIn(findings: Finding[] = []): Finding[] {
  return [...new Map(findings.filter(isReaderQuestion).map((one) => [one.field, one])).values()];
}

export function answersField(answers: Answers = {}): string | undefined {
  const replies = Object.entries(answers).map(([key, { reply }]) => [key, reply]);
  return replies.length > 0 ? JSON.stringify(Object.fromEntries(replies)) : undefined;
}
