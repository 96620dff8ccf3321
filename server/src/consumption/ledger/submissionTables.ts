import type { SummaryLine } from '@amc-portal/amc-core';
import type { SubmissionEvent, SubmissionStatus } from '@amc-portal/shared-sdk/contract';
import type { Generated } from 'kysely';
import type { Bit } from '../../platform';

declare module '../../platform/database/schema' {
  interface Schema {
    /** One country's data for one year. */
    submissions: {
      id: Generated<number>;
      country: string;
      year: number;
      status: SubmissionStatus;
      is_reopen_requested: Generated<Bit>;
      has_example_data: Generated<Bit>;
      /** Some source, sector and level lacks months. */
      is_part_year: Generated<Bit>;
      /** The edition behind the result of every row in it. */
      edition_id: number;
      updated_at: string;
      /** Rises whenever its summary is written. */
      revision: Generated<number>;
      /** It was stored by an earlier release, and waits for `settleYears`. */
      is_unsettled: Generated<Bit>;
      /** It is locked, and a recalculation would move it. */
      is_outdated: Generated<Bit>;
      /** It was locked with 365 days for every source and shares by DDD, and keeps those figures. */
      is_shared_by_ddd: Generated<Bit>;
      /** Of the terms on which its summary was last written. */
      terms_digest: Generated<string | null>;
      skipped_lines: Generated<number>;
      skipped_share: Generated<number>;
      /** The progress of a recalculation under way. */
      rows_recalculated: Generated<number>;
    };
    submission_events: {
      id: Generated<number>;
      submission_id: number;
      action: SubmissionEvent['action'];
      reason: string | null;
      user_id: number;
      created_at: string;
      before_json: string;
      after_json: string;
      /** The whole summary as it stood, where the step let pinned figures go. */
      earlier_lines_json: string | null;
    };
    /** What the charts read. It is written in the same transaction as the rows. */
    summary_lines: Pick<
      SummaryLine,
      'sector' | 'level' | 'kind' | 'atc5' | 'route' | 'aware' | 'ddd' | 'packages'
    > & {
      submission_id: number;
      province_id: number | null;
      am_class: SummaryLine['amClass'];
      left_out: SummaryLine['leftOut'];
      record_count: number;
      row_count: number;
      /** The people whom the line's sales cover, both shares included. */
      population: number | null;
      reported_months: number;
      market_coverage: number;
      province_share: number;
    };
  }
}
