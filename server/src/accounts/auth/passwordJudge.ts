import { join } from 'node:path';
import { Piscina } from 'piscina';
import { MINUTE_MS } from '../../platform';

export type Weakness = 'password_common' | 'password_personal' | 'password_about_portal';

export interface PasswordCase {
  password: string;
  /** What others know of its owner. */
  details: string[];
}

export interface PasswordJudge {
  findWeakness(judged: PasswordCase): Promise<Weakness | null>;
  close(): Promise<void>;
}

/**
 * A thread of its own, so that a password neither stalls requests nor waits for an import. It starts
 * at first need, and takes the word lists' memory with it when it has been idle.
 */
export function startPasswordJudge(buildDir: string): PasswordJudge {
  const pool = new Piscina<PasswordCase, Weakness | null>({
    filename: join(buildDir, 'passwords.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE_MS,
  });
  // A thread that fails between tasks is replaced. Unheard, its event would end the process.
  pool.on('error', (error) => console.error(error));
  return { findWeakness: (judged) => pool.run(judged), close: () => pool.destroy() };
}
