import type { Generated } from 'kysely';
import type { Bit } from '../../platform';

declare module '../../platform/database/schema' {
  interface Schema {
    graph_notes: {
      id: Generated<number>;
      /** The country that it was written in, or for. See `ownerOf`. */
      country: string | null;
      user_id: number;
      created_at: string;
      chart: string;
      title: string;
      note: string;
      link: string;
      figures_json: string;
    };
    /** Figures that were provisional when noted, or one source's, stay their country's own, whatever is approved later. */
    graph_note_sources: {
      note_id: number;
      source_country: string;
      year: number;
      was_approved: Bit;
    };
  }
}
