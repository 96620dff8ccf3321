import { MINUTE_MS, now, timeIn } from '../../platform';
import type { Database } from '../../platform';
import type { Device } from './device';
import { prolongSession } from './sessions';

const PRECISION_MS = 5 * MINUTE_MS;

export interface Use {
  table: 'sessions' | 'api_tokens';
  id: number;
  lastUsedAt: string | null;
}

export interface LastUses {
  note(use: Use, device: Device): void;
  /** Stores one noted use, and tells whether there was any. */
  storeNext(): Promise<boolean>;
}

/** A call only notes its use in memory and a job stores it, so that no read waits for the writer. */
export function createLastUses(database: Database): LastUses {
  const waiting = new Map<string, Use & { device: Device }>();
  return {
    note(use, device) {
      if (use.lastUsedAt !== null && use.lastUsedAt > timeIn(-PRECISION_MS)) return;
      waiting.set(`${use.table} ${use.id}`, { ...use, device });
    },
    async storeNext() {
      const [next] = waiting;
      if (!next) return false;
      const [key, { table, id, device }] = next;
      await database.write(async (trx) => {
        if (table === 'sessions') await prolongSession(trx, id, device);
        else {
          const use = { last_used_at: now(), address: device.address };
          await trx.updateTable(table).set(use).where('id', '=', id).execute();
        }
      });
      waiting.delete(key);
      return true;
    },
  };
}
