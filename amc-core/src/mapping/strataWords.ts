import { LEVEL, listed, SECTOR } from '../reading/cells/vocabularies';

const SECTOR_WORDS = listed('sector_invalid', {
  PUB: ['publique', 'público', 'عام', 'حكومي'],
  PRI: ['privé', 'privado', 'خاص'],
});

const LEVEL_WORDS = listed('level_invalid', {
  C: ['retail', 'ville', 'communautaire', 'officine', 'comunidad', 'comunitario', 'مجتمع'],
  H: ['hôpital', 'hospitalier', 'hospitalario', 'مستشفى'],
});

/** A foreign table names sectors and levels in its own language. */
export const STRATUM_CODES = {
  SECTOR: (text: string): string | undefined => SECTOR.parse(text) ?? SECTOR_WORDS.parse(text),
  LEVEL: (text: string): string | undefined => LEVEL.parse(text) ?? LEVEL_WORDS.parse(text),
};
