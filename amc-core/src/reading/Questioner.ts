import type { FindingList } from './FindingList';
import { ask, type Question } from './questions';

/** Puts each question of one file once, and gives the replies that there are. */
export class Questioner {
  private readonly asked = new Set<string>();

  constructor(
    private readonly findings: FindingList,
    readonly answers: Readonly<Record<string, string>> = {},
  ) {}

  /** Null if the question has no reply among its choices, and is therefore asked. */
  reply(question: Question): string | null {
    const answer = this.answers[question.key];
    if (answer !== undefined && question.choices.includes(answer)) return answer;
    if (this.asked.has(question.key)) return null;
    this.asked.add(question.key);
    const finding = ask(question);
    this.findings.ask(finding, finding.field ?? '', finding.choices);
    return null;
  }
}
