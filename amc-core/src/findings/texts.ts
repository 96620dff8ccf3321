import glassAr from './locales/glass/ar.json';
import glassEn from './locales/glass/en.json';
import glassEs from './locales/glass/es.json';
import glassFr from './locales/glass/fr.json';
import linesAr from './locales/lines/ar.json';
import linesEn from './locales/lines/en.json';
import linesEs from './locales/lines/es.json';
import linesFr from './locales/lines/fr.json';
import mappingAr from './locales/mapping/ar.json';
import mappingEn from './locales/mapping/en.json';
import mappingEs from './locales/mapping/es.json';
import mappingFr from './locales/mapping/fr.json';
import methodAr from './locales/method/ar.json';
import methodEn from './locales/method/en.json';
import methodEs from './locales/method/es.json';
import methodFr from './locales/method/fr.json';
import readingAr from './locales/reading/ar.json';
import readingEn from './locales/reading/en.json';
import readingEs from './locales/reading/es.json';
import readingFr from './locales/reading/fr.json';
import shapesAr from './locales/shapes/ar.json';
import shapesEn from './locales/shapes/en.json';
import shapesEs from './locales/shapes/es.json';
import shapesFr from './locales/shapes/fr.json';
import sourcesAr from './locales/sources/ar.json';
import sourcesEn from './locales/sources/en.json';
import sourcesEs from './locales/sources/es.json';
import sourcesFr from './locales/sources/fr.json';

/** The text of each finding, by language and `findingKey`, with i18next's `{{param}}` placeholders. */
export const FINDING_TEXTS: Record<'en' | 'fr' | 'es' | 'ar', Record<string, string>> = {
  en: {
    ...readingEn,
    ...methodEn,
    ...mappingEn,
    ...shapesEn,
    ...sourcesEn,
    ...linesEn,
    ...glassEn,
  },
  fr: {
    ...readingFr,
    ...methodFr,
    ...mappingFr,
    ...shapesFr,
    ...sourcesFr,
    ...linesFr,
    ...glassFr,
  },
  es: {
    ...readingEs,
    ...methodEs,
    ...mappingEs,
    ...shapesEs,
    ...sourcesEs,
    ...linesEs,
    ...glassEs,
  },
  ar: {
    ...readingAr,
    ...methodAr,
    ...mappingAr,
    ...shapesAr,
    ...sourcesAr,
    ...linesAr,
    ...glassAr,
  },
};
