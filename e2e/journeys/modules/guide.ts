import { readFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '@amc-portal/tooling/system';

export interface CodeBlock {
  language: string;
  /** The file that the line above the block names, if it names one and nothing else. */
  file?: string;
  code: string;
}

/** The code blocks below a heading of docs/modules.md. */
export function guideBlocks(heading: string): CodeBlock[] {
  const guide = readFileSync(path.join(repoRoot, 'docs/modules.md'), 'utf8');
  const section = guide.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/modules.md has no section "${heading}"`);
  return [...section.matchAll(/(?:^`([^`\n]+)`\n\n)?^```(\w+)\n(.*?)^```$/gms)].map(
    ([, file, language = '', code = '']) => ({ file, language, code }),
  );
}
