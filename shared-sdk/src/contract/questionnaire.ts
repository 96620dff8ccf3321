import * as z from 'zod';
import type { CallTable } from './call';
import { detailOf, levelCode, monthList, sectorCode } from './conventions';
import { sourceKind } from './sourceReports';
import { submissionStatus, whichYear } from './submissions';

const questionnaireAnswer = z.object({
  am_class: z.enum(['ATB', 'ATF', 'ATV', 'ATT', 'ATM']),
  atc_classes: z.array(z.string()).describe('A class has one answer for each population'),
  sector: sectorCode,
  level: levelCode,
  source_kinds: z
    .array(sourceKind.nullable())
    .describe('Of the sources that count. Null stands for those without a kind'),
  months: monthList.describe('Those that any source has reported'),
  population: z
    .number()
    .nullable()
    .describe('What the DID is divided by, after market shares and silent provinces'),
  population_share: z.number().nullable().describe('Of the national population'),
  volume_share: z
    .number()
    .nullable()
    .describe("The sum of the sources' market shares. Null unless each has one"),
  volume_band: z
    .object({ from: z.int(), to: z.int() })
    .nullable()
    .describe('In per cent: 0 to 50, then steps of ten. A share on an edge is in the band above'),
});
export type QuestionnaireAnswer = z.output<typeof questionnaireAnswer>;

const questionnaire = z.object({
  status: submissionStatus.nullable().describe('Null where the year has no data'),
  national_population: z.number().nullable().describe('As entered in the portal'),
  answers: z.array(questionnaireAnswer),
});
export type Questionnaire = z.output<typeof questionnaire>;

export const questionnaireCalls = {
  'GET exports/glass-questionnaire/': {
    summary: "The answers to GLASS's questionnaire, for each class and stratum that has data",
    query: whichYear,
    reply: detailOf(questionnaire),
  },
} satisfies CallTable;
