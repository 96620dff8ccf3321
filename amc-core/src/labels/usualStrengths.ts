import type { Notes } from './Notes';
import { sizeOf, SPOON_ML, type Dose, type Quantities } from './quantities';
import { has, is, type Token } from './words/term';

/**
 * Usual mg, the commonest first: in a tablet or capsule | in 5 ml by mouth | in a vial of
 * powder. They only ever shape an unsure reading.
 */
const TABLE = `
abacavir 300 60 | 100 |
aciclovir 200 400 800 | 200 400 | 250 500
amoxicillin 500 250 125 750 875 1000 | 125 250 200 400 500 | 500 250 1000
amoxicillin,clavulanic 625 375 250 500 875 1000 | | 1200 600
ampicillin 500 250 | 125 250 | 500 250 1000 2000
artemether,lumefantrine 20 40 80 | |
artesunate 50 100 200 | | 60 30 120
azithromycin 500 250 600 1000 | 200 100 | 500
aztreonam | | 1000 500 2000
cefaclor 500 250 375 750 | 125 250 187 375 |
cefadroxil 500 250 1000 | 250 125 500 |
cefalexin 500 250 750 1000 | 125 250 |
cefazolin | | 1000 500 2000
cefdinir 300 100 | 125 250 |
cefepime | | 1000 500 2000
cefixime 200 400 100 | 100 50 200 |
cefotaxime | | 1000 500 250 2000
cefpodoxime 200 100 | 40 50 100 |
cefradine 500 250 | 125 250 | 500 1000
ceftazidime | | 1000 500 250 2000
ceftriaxone | | 1000 500 250 2000
cefuroxime 500 250 125 | 125 250 | 750 1500
chloramphenicol 250 500 | 125 | 1000
ciprofloxacin 500 250 750 1000 | 250 125 |
clarithromycin 500 250 | 125 250 | 500
clindamycin 300 150 75 | 75 |
cloxacillin 500 250 | 125 250 | 500 250 1000
doxycycline 100 50 200 | |
efavirenz 600 200 50 400 | |
ertapenem | | 1000
erythromycin 250 500 400 | 125 250 200 400 | 1000 500
ethambutol 400 100 800 | |
flucloxacillin 250 500 | 125 250 | 500 250 1000 2000
fluconazole 150 50 100 200 | 50 200 |
isoniazid 300 100 | 50 |
itraconazole 100 200 | 50 |
ketoconazole 200 | |
lamivudine 150 100 300 | 50 25 |
levofloxacin 500 250 750 | 125 |
linezolid 600 | 100 |
meropenem | | 1000 500 2000
metronidazole 400 200 250 500 750 | 200 125 100 |
moxifloxacin 400 | |
nevirapine 200 50 400 | 50 |
nitrofurantoin 100 50 | 25 |
norfloxacin 400 200 | 100 |
ofloxacin 200 400 100 300 | 50 100 |
ornidazole 500 250 | |
oseltamivir 75 30 45 | 30 60 |
oxytetracycline 250 500 | |
phenoxymethylpenicillin 250 500 125 | 125 250 |
pyrazinamide 500 400 150 750 | |
rifampicin 300 150 450 600 | 100 | 600
roxithromycin 150 300 50 100 | 50 |
secnidazole 500 1000 | |
streptomycin | | 1000 750
sultamicillin 375 750 | 250 |
teicoplanin | | 400 200
terbinafine 250 125 | |
tetracycline 250 500 | |
tigecycline | | 50
tinidazole 500 300 1000 | |
valaciclovir 500 1000 250 | |
valganciclovir 450 | 250 |
vancomycin 125 250 | | 500 1000
voriconazole 200 50 | 200 | 200
zidovudine 300 100 250 | 50 |`;

type Kind = 'solid' | 'liquid' | 'powder';

const USUAL = new Map(
  TABLE.trim()
    .split('\n')
    .map((line): [string, Record<Kind, number[]>] => {
      const [solid = [], liquid = [], powder = []] = line
        .split('|')
        .map((part) => part.match(/\d+/g)?.map(Number) ?? []);
      return [line.slice(0, line.indexOf(' ')), { solid, liquid, powder }];
    }),
);
const BOTTLE_ML = { least: 15, most: 500 };

function kindOf(tokens: readonly Token[]): Kind | null {
  if (has(tokens, 'form', 'sachet', 'drops', 'rectal')) return null;
  if (has(tokens, 'form', 'inhaled', 'nebulised')) return null;
  if (has(tokens, 'form', 'tablet', 'capsule')) return 'solid';
  if (has(tokens, 'form', 'injection', 'vial')) return 'powder';
  return has(tokens, 'form', 'syrup', 'suspension') ? 'liquid' : null;
}

function usualFor(tokens: readonly Token[], ingredients: readonly string[]): number[] {
  const kind = kindOf(tokens);
  return (kind && USUAL.get(ingredients.join())?.[kind]) ?? [];
}

/** In `Brand TAB 1000`, a closing number that is no strength of the substance is the pack's. */
export function isPackNumber(
  tokens: readonly Token[],
  at: number,
  ingredients: readonly string[],
): boolean {
  if (at !== tokens.length - 1 || !is(tokens[at - 1], 'form')) return false;
  const usual = usualFor(tokens, ingredients);
  return usual.length > 0 && !usual.includes(tokens[at]?.value ?? NaN);
}

export function isOnlyInjected(ingredients: readonly string[], dose: Dose | undefined): boolean {
  const usual = USUAL.get(ingredients.join());
  if (!usual || !dose) return false;
  return usual.powder.includes(sizeOf(dose)) && !usual.solid.includes(sizeOf(dose));
}

/** Proposes the commonest strength for a label that gives a form and no strength. */
export function assumeStrength(
  tokens: readonly Token[],
  { doses, volumes, used }: Quantities,
  ingredients: readonly string[],
  notes: Notes,
): void {
  // `Forte` says that it is not the commonest.
  if (doses.length > 0 || has(tokens, 'filler', 'double')) return;
  const [value] = usualFor(tokens, ingredients);
  if (!value) return;
  const isLiquid = kindOf(tokens) === 'liquid';
  const at = tokens.findIndex(({ role }) => role === 'form');
  doses.push({ value, unit: 'MG', perMl: isLiquid ? SPOON_ML : null, at, written: 'bare' });
  notes.doubt('strength', 'strength_assumed', { number: value });

  const last = tokens.length - 1;
  const ml = tokens[last]?.value ?? NaN;
  const isBottle = ml >= BOTTLE_ML.least && ml <= BOTTLE_ML.most && is(tokens[last - 1], 'form');
  if (isLiquid && isBottle && volumes.length === 0) {
    volumes.push(ml);
    used.add(last);
    notes.doubt('volume', 'volume_unclear');
  }
}
