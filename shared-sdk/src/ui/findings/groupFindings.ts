import type { Finding, FindingReport } from '../../contract/findings';

export interface FindingGroup {
  code: string;
  /** Unknown where the reply was cut before the first finding of this cause. */
  severity: Finding['severity'] | undefined;
  /** Can exceed the number of findings, since a reply lists only the first ones. */
  count: number;
  findings: Finding[];
}

const RANKS = { error: 0, warning: 1, note: 2, unknown: 3 };

function rankOf(group: FindingGroup): number {
  return RANKS[group.severity ?? 'unknown'];
}

/** One group per cause: the gravest first, then the most frequent. */
export function groupFindings(report: Partial<FindingReport>): FindingGroup[] {
  const { findings: listed = [], finding_counts: counts = {} } = report;
  const codes = new Set([...listed.map((finding) => finding.code), ...Object.keys(counts)]);
  return [...codes]
    .map((code): FindingGroup => {
      const findings = listed.filter((finding) => finding.code === code);
      return {
        code,
        severity: findings[0]?.severity,
        count: counts[code] ?? findings.length,
        findings,
      };
    })
    .sort((a, b) => rankOf(a) - rankOf(b) || b.count - a.count);
}
