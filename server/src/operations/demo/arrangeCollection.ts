import type { Post } from './callApi';
import { STAFF_COUNTRY as country } from './accounts';
import { LAST_YEAR } from './countries';

/** A new source that owes a quarter, and has been reminded of it. */
export async function arrangeCollection(post: Post): Promise<void> {
  const name = 'Invented Wholesaler East';
  await post('POST sources/create/', {
    country,
    name,
    kind: 'wholesaler',
    contact_name: 'Invented contact',
    contact_email: 'wholesaler-east@example.org',
    rhythm: 'quarterly',
    active_from: `${LAST_YEAR}-10`,
  });
  await post('POST sources/market-share/', {
    country,
    source: name,
    year: LAST_YEAR,
    sector: 'PRI',
    market_share: 0.1,
  });
  // With a share for each source that counts, the board measures by them.
  const store = { source: 'Invented Medical Store', sector: 'PUB', market_share: 1 };
  await post('POST sources/market-share/', { country, year: LAST_YEAR, ...store });
  await post('POST sources/remind/', { country, year: LAST_YEAR, sources: [name] });
}
