import { ApiFailure, toastFailure } from '@amc-portal/shared-sdk';
import { useSingleRun } from '@amc-portal/shared-sdk/ui';
import { useCallback, useMemo, useState } from 'react';
import { useAcceptLabels, type UnknownLabel } from './api';
import { readPart, verdictOf, type ReadFields, type Verdict } from './readFields';

export interface LabelReviewState {
  /** The labels that are still open, largest quantity first. */
  open: Record<Verdict | 'toReview', UnknownLabel[]>;
  settled: { accepted: number; skipped: number; quantity: number };
  /** Why the server refused a label's product. */
  faults: ReadonlyMap<string, string>;
  hasUnsavedEdits: boolean;
  isSaving: boolean;
  fieldsOf: (line: UnknownLabel) => ReadFields;
  isEdited: (line: UnknownLabel) => boolean;
  /** Only what was changed, so that the other fields follow a new reading. */
  edit: (line: UnknownLabel, changed: Partial<ReadFields>) => void;
  /** Lets a picked substance take the place of a typed code. */
  forgetCode: (line: UnknownLabel) => void;
  /** Takes a label out of its bulk action, and into the grid. */
  doubt: (line: UnknownLabel) => void;
  /** Ignored while another decision is on its way. */
  settle: (decision: Decision, lines: SettledLabel[], onSettled?: () => void) => void;
}

export type Decision = 'accepted' | 'skipped';
export type SettledLabel = UnknownLabel & { isPackSizeUnknown?: boolean };

/** A finding's row counts the products that were sent. */
function faultsOf(error: unknown, sent: UnknownLabel[]): Map<string, string> {
  const faults = new Map<string, string>();
  const findings = error instanceof ApiFailure ? (error.findings ?? []) : [];
  for (const { severity, row, message } of findings) {
    const label = sent[(row ?? 0) - 1]?.label;
    if (label === undefined || severity !== 'error') continue;
    faults.set(label, `${faults.get(label) ?? ''} ${message}`.trim());
  }
  return faults;
}

export function useLabelReview(
  country: string,
  labels: UnknownLabel[],
  onDone: () => void,
): LabelReviewState {
  const accept = useAcceptLabels();
  const [decisions, setDecisions] = useState<ReadonlyMap<string, Decision>>(new Map());
  const [doubted, setDoubted] = useState<ReadonlySet<string>>(new Set());
  const [faults, setFaults] = useState<ReadonlyMap<string, string>>(new Map());
  const [edited, setEdited] = useState<ReadonlySet<string>>(new Set());
  // Changed in place, so that a keystroke draws its own line and not the whole grid.
  const [drafts] = useState(() => new Map<string, Partial<ReadFields>>());
  const fieldsOf = useCallback(
    ({ label, reading }: UnknownLabel) => readPart({ ...readPart(reading), ...drafts.get(label) }),
    [drafts],
  );

  const open = useMemo(() => {
    const groups: LabelReviewState['open'] = {
      sure: [],
      unsure: [],
      none: [],
      outOfScope: [],
      toReview: [],
    };
    for (const line of labels.toSorted((one, other) => other.quantity - one.quantity)) {
      if (decisions.has(line.label)) continue;
      const verdict = doubted.has(line.label) ? 'unsure' : verdictOf(line.reading);
      groups[verdict].push(line);
      if (verdict === 'unsure' || verdict === 'none') groups.toReview.push(line);
    }
    return groups;
  }, [labels, decisions, doubted]);

  const settle = useSingleRun(
    async (decision: Decision, lines: SettledLabel[], onSettled?: () => void) => {
      const isAccepted = decision === 'accepted';
      const products = isAccepted
        ? lines.map((line) => ({
            ...fieldsOf(line),
            label: line.label,
            is_packsize_unknown: line.isPackSizeUnknown,
          }))
        : [];
      const skipped = isAccepted ? [] : lines.map(({ label }) => label);
      try {
        await accept.mutateAsync({ body: { country, products, skipped } });
      } catch (error) {
        const found = faultsOf(error, isAccepted ? lines : []);
        setFaults((before) => new Map([...before, ...found]));
        // One faulty product must not hold up the other sure ones.
        setDoubted((before) => new Set([...before, ...found.keys()]));
        return toastFailure(error);
      }
      const next = new Map([...decisions, ...lines.map(({ label }) => [label, decision] as const)]);
      setDecisions(next);
      if (labels.every(({ label }) => next.has(label))) onDone();
      else onSettled?.();
    },
  );

  const accepted = [...decisions.values()].filter((one) => one === 'accepted').length;
  const quantity = labels.reduce(
    (sum, line) => sum + (decisions.has(line.label) ? line.quantity : 0),
    0,
  );
  return {
    open,
    settled: { accepted, skipped: decisions.size - accepted, quantity },
    faults,
    hasUnsavedEdits: [...edited].some((label) => !decisions.has(label)),
    isSaving: accept.isPending,
    fieldsOf,
    isEdited: ({ label }) => edited.has(label),
    edit({ label }, changed): void {
      drafts.set(label, { ...drafts.get(label), ...changed });
      if (edited.has(label)) return;
      setEdited(new Set([...edited, label]));
      // A brand that is half typed in must not be skipped with the unrecognised rest.
      setDoubted(new Set([...doubted, label]));
    },
    forgetCode({ label }): void {
      delete drafts.get(label)?.atc5;
      delete drafts.get(label)?.combination;
    },
    doubt: ({ label }) => setDoubted(new Set([...doubted, label])),
    settle,
  };
}
