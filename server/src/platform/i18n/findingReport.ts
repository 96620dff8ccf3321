import { findingKey } from '@amc-portal/amc-core';
import type { Finding, Severity } from '@amc-portal/amc-core';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import type { FindingReport } from '@amc-portal/shared-sdk/contract';
import type { Translator } from './translator';

/** Findings cut to the size of a reply, not yet in any language. */
export interface FindingDigest {
  findings: Finding[];
  counts: Record<string, number>;
}

const SEVERITY_ORDER: Severity[] = ['error', 'warning', 'note'];
const SHOWN_OF_EVERY_CODE = 10;

/** Errors come first, and a flood of one cause never hides another. */
export function digestFindings(all: readonly Finding[]): FindingDigest {
  const counts: Record<string, number> = {};
  const ordered = SEVERITY_ORDER.flatMap((severity) =>
    all.filter((finding) => finding.severity === severity),
  );
  const shown = new Set<Finding>();
  for (const finding of ordered) {
    const count = (counts[finding.code] ?? 0) + 1;
    counts[finding.code] = count;
    if (count <= SHOWN_OF_EVERY_CODE) shown.add(finding);
  }
  // Each question needs its own answer, however many other errors there are.
  for (const finding of ordered.filter(({ code }) => code === 'answer_needed').concat(ordered)) {
    if (shown.size >= LIMITS.findingsInReply) break;
    shown.add(finding);
  }
  return { findings: ordered.filter((finding) => shown.has(finding)), counts };
}

export function reportFindings(t: Translator, digest: FindingDigest): FindingReport {
  return {
    findings: digest.findings.map((finding) => {
      const { severity, code, sheet, row, column, field, choices } = finding;
      const choice_labels = choices?.map(
        (choice) => t.findingText(`${findingKey(finding)}.${choice}`, finding.params) ?? choice,
      );
      return {
        severity,
        code,
        sheet,
        row,
        column,
        field,
        choices,
        choice_labels,
        product_id: finding.productId,
        registry_id: finding.registryId,
        message: t.finding(finding),
      };
    }),
    finding_counts: digest.counts,
  };
}
