// The lists in PUT_ASIDE were never looked at while the reader was written. Do not tune on them, or
// the figures in docs/labels.md lose their meaning.
import { readFileSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import Papa from 'papaparse';
import { shippedTables } from '../../reference/editions/shipped/shippedTables';
import { judge, score } from '../../testing/realLabels';

const PUT_ASIDE = ['MA-cnops', 'ZA-mpr', 'CO-invima', 'KE-hospital'];

describeWithShared('real labels', () => {
  const { data } = Papa.parse(readFileSync(sharedPath('data/real/labels.tsv'), 'utf8'), {
    header: true,
    delimiter: '\t',
    fastMode: true,
    skipEmptyLines: true,
  });

  // The floors are the figures in docs/labels.md. Those of the put-aside lists miss the targets.
  test.each([
    ['put aside', 'alone', 32, 97, 7],
    ['put aside', 'ingredients', 76, 97, 37],
    ['put aside', 'register', 76, 97, 37],
    ['put aside', 'names', 76, 97, 37],
    ['tuned on', 'alone', 125, 199, 92],
    ['tuned on', 'ingredients', 193, 199, 131],
    ['tuned on', 'register', 193, 199, 131],
    ['tuned on', 'names', 193, 199, 130],
  ])('%s, %s: at least %i of %i are right', (lists, condition, right, antimicrobials, sure) => {
    const lines = data.filter(
      ({ source }) => PUT_ASIDE.includes(source) === (lists === 'put aside'),
    );
    const figures = score(judge(shippedTables, lines, condition));

    expect(figures).toMatchObject({ antimicrobials, wronglySure: 0, calledOutOfScope: 0 });
    expect(figures.right).toBeGreaterThanOrEqual(right);
    expect(figures.sure).toBeGreaterThanOrEqual(sure);
  });
});
