import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { repoRoot, TSC } from '@amc-portal/tooling/system';

/** A team's own checkout, in which a test may change a module. It borrows the installed tools. */
export class Checkout {
  constructor(readonly root: string) {
    this.write('package.json', JSON.stringify({ private: true, workspaces: ['mf-*'] }));
    for (const name of ['node_modules', 'tooling', 'tsconfig.base.json']) {
      symlinkSync(path.join(repoRoot, name), path.join(root, name), 'junction');
    }
  }

  /** Copies a module of this repository, with its build. */
  copy(module: string): void {
    cpSync(path.join(repoRoot, module), path.join(this.root, module), {
      recursive: true,
      filter: (file) => path.basename(file) !== '.cache',
    });
  }

  write(file: string, content: string): void {
    mkdirSync(path.dirname(path.join(this.root, file)), { recursive: true });
    writeFileSync(path.join(this.root, file), content);
  }

  replace(file: string, text: string, replacement: string): void {
    const content = readFileSync(path.join(this.root, file), 'utf8');
    if (!content.includes(text)) throw new Error(`${file} has no "${text}"`);
    this.write(file, content.replace(text, replacement));
  }

  setFields(jsonFile: string, fields: object): void {
    const json = JSON.parse(readFileSync(path.join(this.root, jsonFile), 'utf8')) as object;
    this.write(jsonFile, JSON.stringify({ ...json, ...fields }));
  }

  /** Runs one of a module's scripts as its team would, and gives what it printed. */
  run(script: string, module: string, ...args: string[]): Promise<string> {
    return this.execute('npm', ['run', script, '--silent', '-w', module, '--', ...args]);
  }

  async checkTypes(module: string): Promise<void> {
    await this.execute(process.execPath, [TSC, '--noEmit', '-p', module]);
  }

  private async execute(program: string, words: string[]): Promise<string> {
    // An outer `npm test` leaves its own workspace and folder in these.
    const env = Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name));
    const options = { cwd: this.root, env: Object.fromEntries(env) };
    const { stdout } = await promisify(execFile)(program, words, options).catch((error) => {
      throw new Error(`${error.message}${error.stdout}`);
    });
    return stdout;
  }
}
