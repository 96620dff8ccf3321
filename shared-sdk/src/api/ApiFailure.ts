import type { Failure } from '../contract';

/** A call that did not succeed. `status` is 0 where no reply came. */
export class ApiFailure extends Error {
  override readonly name = 'ApiFailure';
  readonly status: number;
  readonly code: string;
  readonly errors: Failure['errors'];
  readonly needs_mapping: Failure['needs_mapping'];
  readonly findings: Failure['findings'];
  readonly finding_counts: Failure['finding_counts'];

  constructor(status: number, failure: Failure) {
    super(failure.message);
    this.status = status;
    this.code = failure.code;
    this.errors = failure.errors;
    this.needs_mapping = failure.needs_mapping;
    this.findings = failure.findings;
    this.finding_counts = failure.finding_counts;
  }
}
