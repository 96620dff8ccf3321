import { createFinding, type Finding } from '@amc-portal/amc-core';

export type UnreadableCause =
  'empty' | 'pdf' | 'encrypted' | 'cut_off' | 'binary' | 'archive' | 'markup' | 'unclosed_quote';

export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';
  readonly finding: Finding;

  constructor(cause: UnreadableCause, row?: number) {
    super(`The file cannot be read: ${cause}`);
    this.finding = createFinding('file_unreadable', { row }, row ? { row } : {}, cause);
  }
}

export class FileTooLarge extends Error {
  override readonly name = 'FileTooLarge';

  constructor(readonly limit: 'unzipped' | 'rows') {
    super(`The file is past a limit: ${limit}`);
  }
}
