import { createFinding, type Finding } from '@amc-portal/amc-core';

export type UnreadableCause =
  | 'empty'
  | 'pdf'
  | 'encrypted'
  | 'cut_off'
  | 'binary'
  | 'archive'
  | 'markup'
  | 'unclosed_quote'
  | 'far_cell'
  | 'endless_line';

export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';
  readonly finding: Finding;

  constructor(
    cause: UnreadableCause,
    place: { sheet?: string | null; row?: number } = {},
    params: Record<string, string | number> = {},
  ) {
    super(`The file cannot be read: ${cause}`);
    const { row } = place;
    this.finding = createFinding(
      'file_unreadable',
      place,
      row ? { row, ...params } : params,
      cause,
    );
  }
}

export class FileTooLarge extends Error {
  override readonly name = 'FileTooLarge';

  constructor(readonly limit: 'unzipped' | 'rows') {
    super(`The file is past a limit: ${limit}`);
  }
}

export class UnknownEncoding extends Error {
  override readonly name = 'UnknownEncoding';

  constructor(readonly encoding: string) {
    super(`No such encoding: ${encoding}`);
  }
}
