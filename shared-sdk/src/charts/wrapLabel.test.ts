import { wrapLabel } from './wrapLabel';

test.each([
  ['2023*', ['2023*']],
  ['amoxicillin and beta-lactamase inhibitor', ['amoxicillin and', 'beta-lactamase', 'inhibitor']],
  ['sulfamethoxazole/trimethoprim', ['sulfamethoxazole/', 'trimethoprim']],
  ['phenoxymethylpenicillin (DU75)', ['phenoxymethylpenicillin', '(DU75)']],
  ['x'.repeat(30), ['x'.repeat(26), 'xxxx']],
])('keeps all of %s', (label, lines) => {
  expect(wrapLabel(label, 16)).toEqual(lines);
});
