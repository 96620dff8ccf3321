export type Outage = 'disk_full' | 'database_unavailable' | 'change_unconfirmed';

/** The connection broke during a commit, so nobody knows whether the change was stored. */
export class UnconfirmedCommit extends Error {
  constructor(cause: unknown) {
    super('The database did not confirm a commit', { cause });
  }
}

// SQLite reports SHMSIZE when there is no room to grow the index of its write-ahead log.
const DISK_FULL = /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/;
const NETWORK =
  /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN)$/;
// PostgreSQL: a broken connection, a stop or a start, no free connection, a read-only standby.
const NOT_SERVING = /^(08...|57P0.|53300|25006|SQLITE_BUSY.*)$/;
// The errors of the pg driver itself have no code.
const DRIVER_MESSAGE = /Connection terminated|timeout exceeded when trying|not queryable/;

/** Names the trouble where the database, not the request, is at fault. */
export function outageOf(error: unknown): Outage | null {
  if (error instanceof UnconfirmedCommit) return 'change_unconfirmed';
  const { code = '', message = '', syscall } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (DISK_FULL.test(code)) return 'disk_full';
  // A stopped PostgreSQL removes its socket file, so connecting to that gives ENOENT.
  const isUnreachable = syscall === 'connect' || NETWORK.test(code) || DRIVER_MESSAGE.test(message);
  return isUnreachable || NOT_SERVING.test(code) ? 'database_unavailable' : null;
}
