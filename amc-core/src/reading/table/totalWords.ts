import { textKey } from '../../sheets/textKey';
import type { Cell } from '../../sheets/sheet';

/**
 * How surely a text marks a total:
 * - `total`: "Subtotal", "Total for item"
 * - `all`: "All areas"
 * - `likely`: "North Total", "National", which may be names
 * - `possible`: "Total Pharma", which mostly is one
 */
export type TotalMark = 'total' | 'all' | 'likely' | 'possible';

const anyOf = (words: string): string => `(?:${words.split(' ').join('|')})`;

// Arabic is written without hamza here, as `textKey` leaves it.
const TOTAL = `(?:(?:grand|gran|sub|sous|s/)[ -]?)?${anyOf(
  'totals? totale?s? totaux totais sum summe somme suma soma gesamt итого всего 合计 小计 (?:ال)?مجموع (?:ال)?اجمال[يى] (?:ال)?جمل[ةه] (?:ال)?مجاميع',
)}`;
const GROUP = anyOf(
  'items? products? groups? customers? months? year annual monthly quarter page report category class sales general generale?s? geral overall partiel parcial articles? produits? groupe famille clients? mois annuel productos? articulos? grupo clientes? mes anual (?:ال)?(?:كلي|عام|فرعي|صنف|شهر|مبيعات|منتج)',
);
const ALL = anyOf('all tous toutes tout todos todas todo ensemble جميع كل كاف[ةه] الكل الجميع');
const PLACES = anyOf(
  'areas? regions? provinces? districts? states? branch(?:es)? sites? stores? locations? warehouses? sources? suppliers? sectors? levels? months? periods? quarters? years? customers? hospitals? facilities pharmacies countries classes products items routes ages? zones? agences? depots? secteurs? mois clients? fournisseurs? pays regiones provincias zonas areas sucursales sectores meses clientes fuentes paises pais ال\\p{L}+',
);

const STARTS = new RegExp(`^${TOTAL}(?![\\p{L}\\p{N}])`, 'u');
const ENDS = new RegExp(`[ -]${TOTAL}$`, 'u');
const PLAIN = new RegExp(
  `^(?:${GROUP} )?${TOTAL}(?: ${GROUP})?$|^${TOTAL} (?:for|of|by|de|del|du|des|par|pour|por|para) |(?:sub|sous)[ -]?tota`,
  'u',
);
const EVERY = new RegExp(`^${ALL}(?: (?:the|les|las|los|le|el|des|du))?(?: ${PLACES})?$`, 'u');
const WHOLE = new RegExp(
  `^${anyOf('nationale? nacional nationwide countrywide overall combined consolidated consolide consolidado cumul acumulado ytd both (?:ال)?وطني')}$|^(?:whole|entire|full) \\p{L}+$`,
  'u',
);
const HINT =
  /tot|s[uo]m|gesamt|all|tou|tod|ensem|na[tc]ion|wide|co[mn][bs]|cumul|ytd|both|whole|entire|full|[^ -~]/i;

function bare(text: string): string {
  return textKey(text)
    .replace(/ـ/g, '')
    .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');
}

export function totalMarkOf(text: string): TotalMark | null {
  if (text.length > 300 || !HINT.test(text)) return null;
  const key = bare(text);
  if (PLAIN.test(key)) return 'total';
  if (EVERY.test(key)) return 'all';
  if (ENDS.test(key) || WHOLE.test(key)) return 'likely';
  return STARTS.test(key) ? 'possible' : null;
}

/** Whether a text begins or ends with a word for total. */
export function isTotalLabel(cell: Cell): boolean {
  if (typeof cell !== 'string' || cell.length > 300 || !HINT.test(cell)) return false;
  const key = bare(cell);
  return STARTS.test(key) || ENDS.test(key) || PLAIN.test(key);
}
