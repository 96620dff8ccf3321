// The reader was tuned on all these lists, so they guard against regressions and estimate nothing.
import { readFileSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import Papa from 'papaparse';
import { shippedTables } from '../../reference/editions/shipped/shippedTables';
import { judge, score } from '../../testing/realLabels';

describeWithShared('real labels', () => {
  const { data } = Papa.parse(readFileSync(sharedPath('data/real/labels.tsv'), 'utf8'), {
    header: true,
    delimiter: '\t',
    fastMode: true,
    skipEmptyLines: true,
  });

  // The floors are the "tuned on" figures in docs/labels.md.
  test.each([
    ['alone', 160, 99, 64],
    ['ingredients', 285, 171, 81],
    ['register', 285, 171, 80],
    ['names', 285, 170, 80],
  ])('%s: at least %i are right', (condition, right, sure, othersOutOfScope) => {
    const figures = score(judge(shippedTables, data, condition));

    expect(figures).toMatchObject({ antimicrobials: 296, wronglySure: 0, calledOutOfScope: 0 });
    expect(figures.right).toBeGreaterThanOrEqual(right);
    expect(figures.sure).toBeGreaterThanOrEqual(sure);
    expect(figures.othersOutOfScope).toBeGreaterThanOrEqual(othersOutOfScope);
  });
});
