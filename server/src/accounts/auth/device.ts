import type { FastifyRequest } from 'fastify';
import { networkOf } from '../../platform';

const LONGEST_USER_AGENT = 300;

/** Where a request comes from, as the list of sessions shows it. */
export interface Device {
  address: string;
  userAgent: string | null;
}

export function deviceOf({ ip, headers }: FastifyRequest): Device {
  const userAgent = headers['user-agent']?.slice(0, LONGEST_USER_AGENT) || null;
  return { address: networkOf(ip), userAgent };
}
