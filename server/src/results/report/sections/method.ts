import { groupBy } from '@amc-portal/amc-core';
import type { LeftOutCode } from '@amc-portal/amc-core';
import type { ReportBlock, ReportSection, SourceReport } from '@amc-portal/shared-sdk/contract';
import { columnsOf, heading, paragraphs } from '../blocks';
import { ALL_PARTS, extentOf, monthCaveats, said, skippedCaveat } from '../caveats';
import type { Facts } from '../readFacts';
import { NO_VALUE } from '../wording';
import type { TextKey, Wording } from '../wording';

function titles(w: Wording, ...keys: TextKey[]): string[] {
  return keys.map((key) => w.say(key));
}

function stratumName(
  w: Wording,
  { sector, level }: Pick<SourceReport, 'sector' | 'level'>,
): string {
  return w.say('coverage_name', {
    sector: w.say(`sectors_${sector}`),
    level: w.say(`levels_${level}`),
  });
}

export function coverageSection(w: Wording, { indicators, total }: Facts): ReportSection {
  const table: ReportBlock = {
    type: 'table',
    id: 'coverage',
    title: w.say('coverage_title'),
    description: w.say('coverage_description'),
    table: {
      columns: columnsOf(
        titles(w, 'coverage_stratum'),
        titles(w, 'coverage_population', 'measure_ddd', 'measure_did', 'coverage_share'),
      ),
      rows: indicators.strata.map((one) => [
        stratumName(w, one),
        one.populations.map(w.ddd).join(' / ') || NO_VALUE,
        w.ddd(one.ddd),
        w.did(one.did),
        w.share(one.share),
      ]),
    },
    caveats: said(total.coverage.length < ALL_PARTS && w.say('coverage_partial')),
  };
  const blocks = indicators.strata.length > 0 ? [table] : [];
  return { id: 'coverage', title: w.say('coverage_title'), blocks };
}

/** A source's DDD and market share are confidential, and a report is for publishing. */
function sourceRows(w: Wording, sources: SourceReport[]): string[][] {
  const alike = groupBy(sources, ({ source, months, counting }) =>
    JSON.stringify([source, months, counting]),
  );
  return [...alike.values()].flatMap((reports) =>
    reports.slice(0, 1).map(({ source, kind, months, counting }) => {
      const strata = Array.from(
        groupBy(reports, ({ sector }) => sector),
        ([sector, own]) => {
          const [level = 'T', other] = new Set(own.map((one) => one.level));
          return stratumName(w, { sector, level: other ? 'T' : level });
        },
      );
      const provinces = new Set(reports.flatMap(({ province }) => province ?? []));
      const name = w.name(source || w.say('unnamed_source'));
      // Provinces are named only to tell a source's lines apart.
      const isSplit = sources.some((one) => one.source === source && !reports.includes(one));
      const detail = isSplit && w.list([...provinces].map(w.name));
      return [
        detail ? w.say('nameWith', { name, detail }) : name,
        kind ? w.say(`kind_${kind}`) : NO_VALUE,
        strata.join(' / '),
        w.months(months),
        w.say(`sources_${counting}`),
      ];
    }),
  );
}

function sourceBlocks(w: Wording, { sources, total }: Facts): ReportBlock[] {
  const extent = total.ddd === null ? [] : [extentOf(w, total), ...monthCaveats(w, total)];
  const table: ReportBlock = {
    type: 'table',
    id: 'sources',
    title: w.say('sources_title'),
    description: null,
    table: {
      columns: columnsOf(
        titles(
          w,
          'source',
          'sources_kind',
          'coverage_stratum',
          'sources_months',
          'sources_counting',
        ),
      ),
      rows: sourceRows(w, sources),
    },
    caveats: [],
  };
  return [
    heading(w.say('sources')),
    ...paragraphs([[...extent, w.say('method_sources')].join(' ')]),
    ...(sources.length > 0 ? [table] : []),
  ];
}

function editionBlocks(w: Wording, { submission, total }: Facts): ReportBlock[] {
  const params = { year: submission.index_year, edition: total.edition_id ?? NO_VALUE };
  const sentences = said(
    w.say('method_edition', params),
    total.is_starter_index && w.say('starter', params),
    total.is_older_edition && w.say('year_olderEdition'),
    total.is_outdated && w.say('method_outdated'),
  );
  return [heading(w.say('edition')), ...paragraphs([sentences.join(' ')])];
}

function leftOutBlocks(w: Wording, { indicators, total }: Facts): ReportBlock[] {
  const { left_out, left_out_share } = indicators;
  const table: ReportBlock = {
    type: 'table',
    id: 'left-out',
    title: w.say('left_out'),
    description: w.say('tiles_leftOut', { share: w.missingShare(left_out_share) }),
    table: {
      columns: columnsOf(titles(w, 'omitted_cause'), titles(w, 'omitted_rows', 'omitted_packages')),
      rows: left_out.map(({ code, rows, packages }) => [
        w.say(`cause_${code as LeftOutCode}`),
        w.ddd(rows),
        w.ddd(packages),
      ]),
    },
    caveats: [],
  };
  const isAny = left_out.length > 0;
  return [
    heading(w.say('omitted')),
    ...paragraphs(said(w.say(isAny ? 'method_leftOut' : 'omitted_none'), skippedCaveat(w, total))),
    ...(isAny ? [table] : []),
  ];
}

function approvalBlocks(w: Wording, { steps, submission: { status } }: Facts): ReportBlock[] {
  const submitted = steps.find(({ action }) => action === 'submit');
  const approved = steps.find(({ action }) => action === 'approve');
  const sentences = said(
    w.say(status === 'approved' || status === 'submitted' ? `approval_${status}` : 'approval_open'),
    ...steps.map(({ action, user_name, created_at }) =>
      w.say(`approval_${action}`, { who: w.name(user_name), when: w.date(created_at) }),
    ),
    approved && approved.user_id === submitted?.user_id && w.say('approval_same'),
  );
  const reason =
    submitted?.reason && `${w.say('reason')} ${w.name(submitted.reason.replace(/\s+/g, ' '))}`;
  return [heading(w.say('approval')), ...paragraphs(said(sentences.join(' '), reason))];
}

export function methodSection(w: Wording, facts: Facts): ReportSection {
  const parts = [sourceBlocks, editionBlocks, leftOutBlocks, approvalBlocks];
  return {
    id: 'method',
    title: w.say('method_title'),
    blocks: [
      heading(w.say('calculation')),
      ...paragraphs(titles(w, 'method_ddd', 'method_did')),
      ...parts.flatMap((describe) => describe(w, facts)),
    ],
  };
}
