import type { NoteAnchor } from '../notes/NotedChart';

export const MEASURES = ['did', 'share'] as const;
export type Measure = (typeof MEASURES)[number];

export interface RegionalView {
  year: number;
  measure: Measure;
  country: string | undefined;
}

export function anchorOf(chart: string, view: RegionalView, countries: string[]): NoteAnchor {
  const { year, measure, country } = view;
  const query = new URLSearchParams({ ...(country && { country }), measure, year: String(year) });
  return {
    chart: `${chart} ${year}`,
    link: `/regional?${query.toString()}`,
    sources: countries.map((iso3) => ({ country: iso3, year })),
  };
}
