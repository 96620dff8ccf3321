import type { AtcChangeLine, DddChangeLine } from '@amc-portal/amc-core';

export const DDD_CHANGES: DddChangeLine[] = [
  dddChange(2005, 'J01CR02', 'P', 1, 3),
  dddChange(2006, 'J05AE05', 'O', 2.4, 1.2),
  dddChange(2008, 'J01DB12', 'P', 6, 3),
  dddChange(2017, 'J01CR01', 'P', 2, 6),
  dddChange(2017, 'J02AC04', 'O', 0.8, 0.3),
  dddChange(2019, 'J01CA01', 'P', 2, 6),
  dddChange(2019, 'J01CA04', 'O', 1, 1.5),
  dddChange(2019, 'J01CA04', 'P', 1, 3),
  dddChange(2019, 'J01CA17', 'P', 2, 4),
  dddChange(2019, 'J01CR02', 'O', 1, 1.5),
  dddChange(2019, 'J01DE01', 'P', 2, 4),
  dddChange(2019, 'J01DH02', 'P', 2, 3),
  dddChange(2019, 'J01MA02', 'P', 0.5, 0.8),
  dddChange(2019, 'J01XB01', 'P', 3, 9, 'MU'),
  dddChange(2025, 'J05AB16', 'P', 0.1, 0.12),
];

/** By index year, each as `old>new`. Split and deleted codes affect no figure. */
const SUPERSEDED_CODES: Record<number, string> = {
  2005: `J01DA01>J01DB01 J01DA02>J01DB02 J01DA03>J01DB03 J01DA04>J01DB04 J01DA05>J01DC01
    J01DA06>J01DC02 J01DA07>J01DC03 J01DA08>J01DC04 J01DA09>J01DB05 J01DA10>J01DD01
    J01DA11>J01DD02 J01DA12>J01DD03 J01DA13>J01DD04 J01DA14>J01DC05 J01DA15>J01DB06
    J01DA16>J01DD05 J01DA17>J01DC06 J01DA18>J01DD06 J01DA19>J01DC07 J01DA21>J01DB07
    J01DA22>J01DD07 J01DA23>J01DD08 J01DA24>J01DE01 J01DA25>J01DD09 J01DA26>J01DD10
    J01DA27>J01DD11 J01DA30>J01DB08 J01DA31>J01DB09 J01DA32>J01DD12 J01DA33>J01DD13
    J01DA34>J01DB10 J01DA35>J01DB11 J01DA36>J01DB12 J01DA37>J01DE02 J01DA38>J01DC08
    J01DA39>J01DD14 J01DA40>J01DC09 J01DA41>J01DC10 J01DA42>J01DD15 J01DA63>J01DD54`,
  2007: `J05AB54>L03AB60`,
  2011: `P01BE52>P01BF01`,
  2013: `J05AE06>J05AR10`,
  2018: `J05AB04>J05AP01 J05AE11>J05AP02 J05AE12>J05AP03 J05AE13>J05AP04 J05AE14>J05AP05
    J05AE15>J05AP06 J05AX14>J05AP07 J05AX15>J05AP08 J05AX16>J05AP09 J05AX65>J05AP51
    J05AX66>J05AP52 J05AX67>J05AP53 J05AX68>J05AP54 J05AX69>J05AP55`,
  2021: `J05AX08>J05AJ01 J05AX11>J05AJ02 J05AX12>J05AJ03`,
};

export const ATC_CHANGES: AtcChangeLine[] = Object.entries(SUPERSEDED_CODES).flatMap(
  ([year, pairs]) =>
    pairs.split(/\s+/).map((pair) => ({
      old_atc: pair.slice(0, pair.indexOf('>')),
      new_atc: pair.slice(pair.indexOf('>') + 1),
      change: 'SUPERSEDED',
      year: Number(year),
      name: null,
    })),
);

function dddChange(
  year: number,
  atc5: string,
  roa: string,
  from: number,
  to: number,
  unit = 'G',
): DddChangeLine {
  return { atc5, roa, year, old_ddd: from, old_unit: unit, new_ddd: to, new_unit: unit };
}
