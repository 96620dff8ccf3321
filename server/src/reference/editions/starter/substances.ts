import type { AwareLine, Route } from '@amc-portal/amc-core';

type Group = AwareLine['awr'];

/** By route, or by route and salt. A plain number is in grams. */
export type Doses = Partial<Record<Route | `${Route}/${string}`, number | `${number} MU`>>;

/** A substance without doses has a DDD only through a combination code. */
export type StarterSubstance = readonly [
  name: string,
  aware: Group | Partial<Record<Route, Group>> | null,
  doses: Doses,
];

export const SUBSTANCES: Record<string, StarterSubstance> = {
  A07AA09: ['vancomycin', 'W', { O: 2 }],
  A07AA11: ['rifaximin', 'W', { O: 0.6 }],

  J01AA02: ['doxycycline', 'A', { O: 0.1, P: 0.1 }],
  J01AA04: ['lymecycline', 'W', { O: 0.6, P: 0.6 }],
  J01AA06: ['oxytetracycline', 'W', { O: 1, P: 1 }],
  J01AA07: ['tetracycline', 'A', { O: 1, P: 1 }],
  J01AA08: ['minocycline', { O: 'W', P: 'R' }, { O: 0.2, P: 0.2 }],
  J01AA12: ['tigecycline', 'R', { P: 0.1 }],
  J01BA01: ['chloramphenicol', 'A', { O: 3, P: 3 }],

  J01CA01: ['ampicillin', 'A', { O: 2, P: 6, R: 2 }],
  J01CA04: ['amoxicillin', 'A', { O: 1.5, P: 3 }],
  J01CA08: ['pivmecillinam', 'A', { O: 0.6 }],
  J01CE01: ['benzylpenicillin', 'A', { P: 3.6 }],
  J01CE02: ['phenoxymethylpenicillin', 'A', { O: 2 }],
  J01CE08: ['benzathine benzylpenicillin', 'A', { P: 3.6 }],
  J01CE09: ['procaine benzylpenicillin', 'A', { P: 0.6 }],
  J01CE30: ['combinations', null, {}],
  J01CF01: ['dicloxacillin', 'A', { O: 2, P: 2 }],
  J01CF02: ['cloxacillin', 'A', { O: 2, P: 2 }],
  J01CF04: ['oxacillin', 'A', { O: 2, P: 2 }],
  J01CF05: ['flucloxacillin', 'A', { O: 2, P: 2 }],
  J01CR01: ['ampicillin and beta-lactamase inhibitor', 'A', { P: 6 }],
  J01CR02: ['amoxicillin and beta-lactamase inhibitor', 'A', { O: 1.5, P: 3 }],
  J01CR04: ['sultamicillin', 'A', { O: 1.5 }],
  J01CR05: ['piperacillin and beta-lactamase inhibitor', 'W', { P: 14 }],
  J01CR50: ['combinations of penicillins', null, {}],

  J01DB01: ['cefalexin', 'A', { O: 2 }],
  J01DB04: ['cefazolin', 'A', { P: 3 }],
  J01DB05: ['cefadroxil', 'A', { O: 2 }],
  J01DB09: ['cefradine', 'A', { O: 2, P: 2 }],
  J01DC02: ['cefuroxime', 'W', { O: 0.5, P: 3 }],
  J01DC04: ['cefaclor', 'W', { O: 1 }],
  J01DD01: ['cefotaxime', 'W', { P: 4 }],
  J01DD02: ['ceftazidime', 'W', { P: 4 }],
  J01DD04: ['ceftriaxone', 'W', { P: 2 }],
  J01DD08: ['cefixime', 'W', { O: 0.4 }],
  J01DD13: ['cefpodoxime', 'W', { O: 0.4 }],
  J01DD15: ['cefdinir', 'W', { O: 0.6 }],
  J01DD52: ['ceftazidime and beta-lactamase inhibitor', 'R', { P: 6 }],
  J01DD62: ['cefoperazone and beta-lactamase inhibitor', null, { P: 4 }],
  J01DE01: ['cefepime', 'W', { P: 4 }],
  J01DF01: ['aztreonam', 'R', { P: 4, IS: 0.225 }],
  J01DH02: ['meropenem', 'W', { P: 3 }],
  J01DH03: ['ertapenem', 'W', { P: 1 }],
  J01DH51: ['imipenem and cilastatin', 'W', { P: 2 }],

  J01EA01: ['trimethoprim', 'A', { O: 0.4, P: 0.4 }],
  J01EE01: ['sulfamethoxazole and trimethoprim', 'A', {}],

  J01FA01: ['erythromycin', 'W', { O: 1, 'O/ESUC': 2, P: 1 }],
  J01FA02: ['spiramycin', 'W', { O: 3 }],
  J01FA06: ['roxithromycin', 'W', { O: 0.3 }],
  J01FA09: ['clarithromycin', 'W', { O: 0.5, P: 1 }],
  J01FA10: ['azithromycin', 'W', { O: 0.3, P: 0.5 }],
  J01FF01: ['clindamycin', 'A', { O: 1.2, P: 1.8 }],
  J01FF02: ['lincomycin', 'W', { O: 1.8, P: 1.8 }],

  J01GA01: ['streptomycin', 'W', { P: 1 }],
  J01GB01: ['tobramycin', 'W', { P: 0.24, IP: 0.112, IS: 0.3 }],
  J01GB03: ['gentamicin', 'A', { P: 0.24 }],
  J01GB06: ['amikacin', 'A', { P: 1, IS: 0.59 }],

  J01MA01: ['ofloxacin', 'W', { O: 0.4, P: 0.4 }],
  J01MA02: ['ciprofloxacin', 'W', { O: 1, P: 0.8 }],
  J01MA06: ['norfloxacin', 'W', { O: 0.8 }],
  J01MA12: ['levofloxacin', 'W', { O: 0.5, P: 0.5, IS: 0.24 }],
  J01MA14: ['moxifloxacin', 'W', { O: 0.4, P: 0.4 }],

  J01XA01: ['vancomycin', 'W', { P: 2 }],
  J01XA02: ['teicoplanin', 'W', { P: 0.4 }],
  J01XB01: ['colistin', 'R', { P: '9 MU', IP: '3 MU', IS: '3 MU' }],
  J01XB02: ['polymyxin B', 'R', { P: 0.15 }],
  J01XC01: ['fusidic acid', 'W', { O: 1.5, P: 1.5 }],
  J01XD01: ['metronidazole', 'A', { P: 1.5 }],
  J01XE01: ['nitrofurantoin', 'A', { O: 0.2 }],
  J01XX01: ['fosfomycin', { O: 'W', P: 'R' }, { O: 3, P: 8 }],
  J01XX05: ['methenamine', null, { 'O/HIPP': 2, 'O/MAND': 3 }],
  J01XX08: ['linezolid', 'R', { O: 1.2, P: 1.2 }],
  J01XX09: ['daptomycin', 'R', { P: 0.28 }],

  P01AB01: ['metronidazole', 'A', { O: 2, R: 2 }],
  P01AB02: ['tinidazole', 'A', { O: 2, R: 2 }],
  P01AB03: ['ornidazole', 'A', { O: 1.5 }],
  P01AB07: ['secnidazole', 'A', { O: 2 }],
};
