import { nameKey } from '../sheets/findHeaderRow';

export const TIERS = ['supply', 'distribution', 'dispensing'] as const;
export type Tier = (typeof TIERS)[number];

const TIER_OF_KIND = {
  importer: 'supply',
  manufacturer: 'supply',
  donor: 'supply',
  wholesaler: 'distribution',
  medical_store: 'distribution',
  pharmacy: 'dispensing',
  hospital: 'dispensing',
  insurer: 'dispensing',
} as const satisfies Record<string, Tier>;
export type SourceKind = keyof typeof TIER_OF_KIND;

/** Who reports. A name that has no record yet stands for a source without a kind. */
export interface Source {
  name: string;
  kind: SourceKind | null;
  countsNationally: boolean;
}

export function tierOf(source: Pick<Source, 'kind'> | undefined): Tier | null {
  return source?.kind ? TIER_OF_KIND[source.kind] : null;
}

// Without spaces or stops, as `S.A. de C.V.` and `SA de CV` must both match.
const LEGAL_ENDINGS = new Set(
  `LTD LIMITED LTDA LIMITADA LDA LTEE PVT PTY PTE PVTLTD PRIVATELIMITED PLC LLC LLP INC INCORPORATED
  CORP CORPORATION CO COMPANY CIE CIA ANDCO ETCIE YCIA SA SAS SASU SARL SARLU SUARL EURL SNC SPRL SRL
  SPA SL SLU SAC SAE SAL SAU DECV SDERL EIRL GMBH AG KG BV NV AS APS AB OY SDNBHD BHD TBK JSC OOO DOO
  WLL FZE FZCO`
    .split(/\s+/)
    .concat(['ش.م.م', 'ذ.م.م', 'ش.ذ.م.م', 'ش.م.ع', 'ش.م.ل', 'المحدودة'].map(nameKey)),
);
const LONGEST_ENDING_WORDS = 4;

/** Equal for names that differ in case, accents, punctuation or a legal ending. */
export function sourceKey(name: string): string {
  const words = name
    .split(/[\s,.()/&]+/)
    .map(nameKey)
    .filter(Boolean);
  for (let length = LONGEST_ENDING_WORDS; length > 0; length--) {
    if (words.length > length && LEGAL_ENDINGS.has(words.slice(-length).join(''))) {
      return sourceKey(words.slice(0, -length).join(' '));
    }
  }
  return words.join('');
}

/**
 * Gives each written name its source's own. `known` has every name that finds a source; any other
 * keeps its first spelling.
 */
export function createSourceNamer(known: Iterable<[string, string]>): (written: string) => string {
  const byKey = new Map([['', '']]);
  for (const [name, own] of known) byKey.set(sourceKey(name), own);
  const byText = new Map<string, string>();
  return (written) => {
    let name = byText.get(written);
    if (name === undefined) {
      const key = sourceKey(written);
      name = byKey.get(key) ?? written.replace(/[\s\p{Cc}]+/gu, ' ').trim();
      byKey.set(key, name);
      byText.set(written, name);
    }
    return name;
  };
}
