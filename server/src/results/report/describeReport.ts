import type { Report, ReportBlock, ReportSection } from '@amc-portal/shared-sdk/contract';
import { localName, now } from '../../platform';
import { monthsOf, said } from './caveats';
import type { Facts } from './readFacts';
import { accessSection } from './sections/access';
import { changeSection } from './sections/change';
import { consumptionSection } from './sections/consumption';
import { coverageSection, methodSection } from './sections/method';
import { monthSection, provinceSection } from './sections/monthsAndProvinces';
import { summarySection } from './sections/summary';
import { withoutDirectionControls } from './wording';
import type { Wording } from './wording';

/** Where the dashboard knows a chart by another name. */
const NOTE_KEYS: Partial<Record<string, string>> = {
  provinces: 'province-ranking',
  'months-did': 'did months',
  'months-access': 'access months',
  'months-aware': 'aware months',
};

function notesOn(w: Wording, { notes }: Facts, chart: string): ReportBlock[] {
  const own = notes[(NOTE_KEYS[chart] ?? chart) as keyof Facts['notes']] ?? [];
  return own.map(({ note, user_name, created_at }) => ({
    type: 'note',
    text: withoutDirectionControls(note),
    by: w.say('notes_by', { who: w.name(user_name), when: w.date(created_at) }),
  }));
}

function noteSection(w: Wording, facts: Facts): ReportSection {
  return { id: 'notes', title: w.say('notes_title'), blocks: notesOn(w, facts, 'general') };
}

/** In their order. One without blocks is left out. */
const SECTIONS = [
  summarySection,
  coverageSection,
  consumptionSection,
  monthSection,
  provinceSection,
  changeSection,
  accessSection,
  noteSection,
  methodSection,
];

/** The one description from which both the printed page and the Word document are made. */
export function describeReport(w: Wording, facts: Facts): Report {
  const { submission, total } = facts;
  const { language } = w.t;
  const country = w.name(localName(submission.country_name, language));
  const isProvisional = submission.status !== 'approved';
  const withNotes = (block: ReportBlock): ReportBlock[] =>
    block.type === 'chart' ? [block, ...notesOn(w, facts, block.id)] : [block];
  return {
    country: submission.country,
    year: submission.year,
    language,
    direction: w.direction,
    title: w.say('title', { country, year: monthsOf(w, total) }),
    subtitle: w.say('purpose', { date: w.date(now()) }),
    is_provisional: isProvisional,
    warnings: said(isProvisional && w.say('draft'), total.has_example_data && w.say('example')),
    sections: SECTIONS.flatMap((describe) => describe(w, facts) ?? [])
      .filter(({ blocks }) => blocks.length > 0)
      .map((section) => ({ ...section, blocks: section.blocks.flatMap(withNotes) })),
  };
}
