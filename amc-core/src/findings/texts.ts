import methodTexts from './locales/method.en.json';
import readingTexts from './locales/reading.en.json';

/** The English text of each finding, by `findingKey`, with i18next's `{{param}}` placeholders. */
export const FINDING_TEXTS_EN: Record<string, string> = { ...readingTexts, ...methodTexts };
