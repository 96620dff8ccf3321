import type { Finding } from '../findings/finding';
import type { Cell, Sheet } from '../sheets/sheet';
import { registered } from './mappedFiles';

export const DRESSED_PRODUCTS = [
  registered('Amoxicillin 500 mg capsules x 21', { packsize: 21 }),
  registered('Amoxicillin 250 mg capsules x 10', { strength: 250 }),
  registered('Amoxicillin 250 mg/5 ml syrup 100 ml', {
    packsize: 1,
    strength: 250,
    concentrationVolume: 5,
    volume: 100,
  }),
  registered('Amoxicillin 1 g tablets x 14', { strength: 1000, packsize: 14 }),
];

export interface CleanSale {
  product: number;
  month: number;
  branch: number;
  packs: number;
}

export const DRESSES = [
  ...(['subtotals', 'bareSubtotals', 'headings', 'allAreas', 'grandTotal'] as const),
  ...(['hidden', 'pasted', 'movements', 'ledger', 'countries', 'returnsColumn'] as const),
  ...(['units', 'freeGoods', 'received', 'dashes', 'pivot', 'title', 'sheets'] as const),
  ...(['twoRowHeader', 'monthColumns', 'fiscalYear', 'weeks', 'millilitres'] as const),
];
export type Dress = (typeof DRESSES)[number];

const WORDS = {
  en: 'Product|Month|Branch|Qty|Transaction type|Country|Unit|Free qty|Qty received|Qty returned|Subtotal|Grand total|All areas|Sale|Credit note|Export|Nepal|India|Box|Tablet',
  fr: 'Produit|Mois|Agence|Quantité|Type de mouvement|Pays|Unité|Qté gratuite|Qté reçue|Retours|Sous-total|Total général|Toutes les agences|Vente|Avoir|Périmé|Népal|Inde|Boîte|Comprimé',
  es: 'Producto|Mes|Sucursal|Cantidad|Tipo de movimiento|País|Unidad|Cantidad bonificada|Cantidad recibida|Devoluciones|Subtotal|Total general|Todas|Venta|Devolución|Traslado|Nepal|India|Caja|Tableta',
  ar: 'الصنف|الشهر|الفرع|الكمية|نوع الحركة|البلد|الوحدة|الكمية المجانية|الكمية المستلمة|المرتجعات|المجموع الفرعي|الإجمالي|جميع الفروع|بيع|مرتجع|تصدير|نيبال|الهند|علبة|قرص',
};
export type Language = keyof typeof WORDS;

const FIELDS = [
  'label',
  'month',
  'branch',
  'quantity',
  'type',
  'country',
  'unit',
  'free',
  'received',
  'returned',
] as const;
type Field = (typeof FIELDS)[number];
type Line = Partial<Record<Field, Cell>> & {
  byMonth?: number[];
  isTotal?: boolean;
  isHidden?: boolean;
  isCopy?: boolean;
};

export interface DressedFile {
  sheets: Sheet[];
  /** What its sender would reply. */
  reply(question: Finding): string | undefined;
}

const MONTHS = ['Jan', 'Feb', 'Mar'];
/** Their Thursdays are 19 January, 16 February and 16 March 2023. */
const WEEKS = ['2023-W03', '2023-W07', '2023-W11'];
/** These need a month and one quantity in each line. */
const OF_LONG_TABLES: Dress[] = [
  'headings',
  'allAreas',
  'freeGoods',
  'returnsColumn',
  'sheets',
  'weeks',
];

/** The same sales as some system might export them. Nothing that is added changes what was sold. */
export function dress(
  sales: readonly CleanSale[],
  dresses: readonly Dress[],
  language: Language,
): DressedFile {
  const words = WORDS[language].split('|');
  const [subtotal, total, all, sale, credit, other, home, abroad, box, tablet] = words.slice(
    FIELDS.length,
  );
  const isWide = dresses.includes('monthColumns');
  const has = (one: Dress): boolean =>
    dresses.includes(one) && !(isWide && OF_LONG_TABLES.includes(one));
  const periodOf = (month: number): string | undefined => {
    if (has('weeks')) return WEEKS[month - 1];
    return has('fiscalYear') ? `${MONTHS[month - 1]} 2022/23` : `2023-0${month}`;
  };
  const sign = has('ledger') ? -1 : 1;
  const sumOf = (lines: readonly Line[]): number =>
    lines.reduce((sum, line) => sum + (line.isTotal ? 0 : Number(line.quantity) || 0), 0);

  const linesOf = ({ product, month, branch, packs }: CleanSale, at: number): Line[] => {
    const { label, packsize = 1, volume } = DRESSED_PRODUCTS[product] ?? {};
    const place = { label, month: periodOf(month), branch: ['North', 'South', 'East'][branch] };
    const plain = { ...place, type: sale, country: home, unit: box, received: 7 + at };
    const ml = has('millilitres') && volume;
    const scale = ml || (has('units') && at % 2 === 1 ? packsize : 1);
    const free = has('freeGoods') && sign > 0 && packs > 1 ? 1 : 0;
    const returned = has('returnsColumn') && sign > 0 ? 2 : 0;
    const credited = has('movements') && at % 2 === 0 ? 3 : 0;
    const quantity = sign * scale * (packs - free + returned + credited);
    const lines: Line[] = [
      {
        ...plain,
        unit: ml ? 'ml' : scale > 1 ? tablet : box,
        quantity,
        free: free * scale,
        returned: returned * scale,
      },
    ];
    if (credited) lines.push({ ...plain, type: credit, quantity: at % 4 === 0 ? 3 : -3 });
    if (has('movements') && at % 3 === 0)
      lines.push({ ...plain, type: other, quantity: sign * (1009 + at) });
    if (has('countries') && at % 2 === 0)
      lines.push({ ...plain, country: abroad, quantity: sign * (2003 + at) });
    if (has('hidden') && at % 3 === 0)
      lines.push({ ...plain, quantity: sign * (5003 + at), isHidden: true });
    if (has('dashes') && at % 3 === 1) lines.push({ ...plain, quantity: ' - ' });
    return lines;
  };

  const groupOf = (lines: Line[]): Line[] => {
    const label = lines[0]?.label;
    const sum = totalOf(lines);
    const months = has('allAreas') ? [...new Set(lines.map(({ month }) => month))] : [];
    return [
      ...(has('headings') ? [{ ...sum, month: `${String(label)} (${lines.length})` }] : []),
      ...lines.map((line, at) => (has('pivot') && at > 0 ? { ...line, label: null } : line)),
      ...months.map((month) => ({
        ...sum,
        label: has('pivot') ? null : label,
        month,
        branch: all,
        quantity: sumOf(lines.filter((line) => line.month === month)),
      })),
      ...(has('subtotals') ? [{ ...sum, label, branch: subtotal }] : []),
      ...(has('bareSubtotals') && !has('subtotals') ? [{ ...sum, label }] : []),
    ];
  };

  const isShown: Partial<Record<Field, boolean>> = {
    type: has('movements'),
    country: has('countries'),
    unit: has('units') || has('millilitres'),
    month: !isWide,
    quantity: !isWide,
    free: has('freeGoods'),
    received: has('received'),
    returned: has('returnsColumn'),
  };
  const fields = FIELDS.filter((field) => isShown[field] ?? true);
  const header = fields.map((field) => words[FIELDS.indexOf(field)]);
  const periods = isWide ? [1, 2, 3].map(periodOf) : [];
  // Over each amount and its price stands a period, or else a word for sales.
  const headings = isWide ? periods : [sale];
  const amountsOf = (line: Line): Cell[] => {
    const amounts = periods.map((period, at) => {
      if (!line.isTotal) return line.month === period ? line.quantity : null;
      return line.byMonth?.[at];
    });
    return has('twoRowHeader') ? amounts.flatMap((amount) => [amount, 2.5]) : amounts;
  };
  const quantity = words[FIELDS.indexOf('quantity')];
  const isStacked = has('twoRowHeader');
  const quantityAt = fields.indexOf('quantity');
  const cellsOf = (line: Line): Cell[] => {
    const cells = [...fields.map((field) => line[field]), ...amountsOf(line)];
    return isStacked && !isWide ? cells.toSpliced(quantityAt + 1, 0, 2.5) : cells;
  };
  const stack = (plain: Cell[], amounts: Cell[]): Cell[] =>
    isWide ? [...plain, ...amounts] : plain.toSpliced(quantityAt, 1, ...amounts);
  const headerRows = isStacked
    ? [
        stack(
          header,
          headings.flatMap((heading) => [heading, null]),
        ),
        stack(
          header,
          headings.flatMap(() => [quantity, 'USD']),
        ),
      ]
    : [[...header, ...periods]];
  const top = [...(has('title') ? [['Invented Wholesale Ltd'], []] : []), ...headerRows];
  const totalOf = (lines: readonly Line[]): Line => ({
    quantity: sumOf(lines),
    byMonth: periods.map((period) => sumOf(lines.filter(({ month }) => month === period))),
    isTotal: true,
  });
  const parts = has('sheets') ? [...new Set(sales.map(({ month }) => month))].sort() : [null];
  const listed = new Map<string | null, Line[]>();

  const sheets = parts.map((part): Sheet => {
    const details = sales.flatMap((one, at) =>
      part === null || one.month === part ? linesOf(one, at) : [],
    );
    const body = DRESSED_PRODUCTS.map(({ label }) => details.filter((line) => line.label === label))
      .filter((lines) => lines.length > 0)
      .flatMap(groupOf);
    // One line twice is an ordinary repeated sale.
    const isPasted =
      has('pasted') && details.filter(({ quantity }) => typeof quantity === 'number').length > 1;
    const lines: Line[] = [
      ...body,
      ...(isPasted ? body.map((line) => ({ ...line, isCopy: true })) : []),
      ...(has('grandTotal') ? [{ ...totalOf(body), label: total }] : []),
    ];
    const name = part === null ? 'Sales' : `2023-0${part}`;
    listed.set(name, lines);
    const hiddenRows = new Set(
      lines.flatMap(({ isHidden }, at) => (isHidden ? top.length + at : [])),
    );
    return {
      name,
      rows: [...top, ...lines.map(cellsOf)],
      hiddenRows,
    };
  });

  return {
    sheets,
    reply({ variant = '', sheet, row, params }): string | undefined {
      const line = listed.get(sheet)?.[(row ?? 0) - top.length - 1];
      const kind = line?.isTotal ? 'subtotal' : 'sale';
      const replies: Record<string, string | undefined> = {
        subtotal: kind,
        total_value: kind,
        hidden_rows: 'leave_out',
        pasted: line?.isCopy ? 'leave_out' : 'count',
        line_value: params.value === other ? 'drop' : undefined,
        signs: sign < 0 ? 'returns' : 'as_written',
        free: 'add',
        returns_column: 'subtract',
        sheet: 'count',
        fiscal_start: '4',
      };
      return replies[variant];
    },
  };
}
