import type { IRunOptions, IStylesOptions } from 'docx';

/** In twentieths of a point: A4, with margins of 2 cm. */
export const PAGE = { width: 11906, height: 16838, margin: 1134 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const RULE = { style: 'single' as const, size: 4, color: 'CBD5E1' };

const ACCENT = '0F766E';
const QUIET = '555555';
const LOCALES: Record<string, string> = { en: 'en-GB', fr: 'fr-FR', es: 'es-ES' };

/** Word keeps a size and a weight of their own for Arabic. */
function font(points: number, color: string, bold = false): IRunOptions {
  const size = points * 2;
  return { size, sizeComplexScript: size, color, bold, boldComplexScript: bold };
}

/** All looks are in styles, so that a ministry can change each in one place. */
export function stylesFor(language: string): IStylesOptions {
  const style = (
    id: string,
    run: IRunOptions,
    before: number,
    after: number,
    more = {},
  ): NonNullable<IStylesOptions['paragraphStyles']>[number] => ({
    id,
    name: id.replace(/\B[A-Z]/g, ' $&'),
    basedOn: 'Normal',
    quickFormat: true,
    run,
    paragraph: { spacing: { before, after }, ...more },
  });
  const heading = (outlineLevel: number, before: number): object => ({
    keepNext: true,
    outlineLevel,
    spacing: { before, after: 100 },
  });
  return {
    default: {
      document: {
        run: {
          font: 'Arial',
          size: 20,
          sizeComplexScript: 20,
          language: { value: LOCALES[language] ?? LOCALES.en, bidirectional: 'ar-SA' },
        },
      },
      title: { run: font(19, ACCENT, true), paragraph: { spacing: { after: 100 } } },
      heading1: { run: font(15, ACCENT, true), paragraph: heading(0, 340) },
      heading2: { run: font(11.5, '222222', true), paragraph: heading(1, 220) },
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      style('BodyText', {}, 0, 120),
      style('Lead', font(10.5, '222222', true), 0, 120, { keepNext: true }),
      style('Subtitle', font(11, QUIET), 0, 200),
      style('Warning', font(10, '7C2D12', true), 60, 60, { shading: { fill: 'FEF3C7' } }),
      style('Caption', font(10.5, '222222', true), 280, 60, { keepNext: true }),
      style('Remark', font(8.5, QUIET), 40, 40, { keepLines: true }),
      style('Quote', {}, 160, 0, {
        keepNext: true,
        contextualSpacing: true,
        shading: { fill: 'F1F5F9' },
      }),
      style('TableText', font(9, '222222'), 0, 0),
      style('TableHeading', font(9, '222222', true), 0, 0),
      style('KeyFigure', font(13, ACCENT, true), 0, 0),
      style('Header', font(8, '7C2D12'), 0, 160),
      style('Footer', font(8.5, QUIET), 0, 0),
    ],
  };
}
