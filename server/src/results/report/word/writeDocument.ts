import type { Report } from '@amc-portal/shared-sdk/contract';
import { Document, Footer, Header, Packer, PageNumber, Paragraph, TextRun } from 'docx';
import type { Wording } from '../wording';
import { createBlockWriter, paragraph } from './blocks';
import { plainText, runsOf } from './runs';
import { PAGE, stylesFor } from './styles';

const PRODUCT = 'AMC Portal';

export function writeDocument(report: Report, w: Wording): Promise<Buffer> {
  const { title, subtitle, warnings, sections } = report;
  const isRtl = report.direction === 'rtl';
  const write = createBlockWriter(w);
  const { width, height, margin } = PAGE;
  // A page that is passed on alone must still say that it is a draft.
  const header = new Header({
    children: [paragraph(w, warnings.join(' '), { style: 'Header' })],
  });
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT], rightToLeft: isRtl });
  const footer = new Footer({
    children: [
      new Paragraph({
        style: 'Footer',
        alignment: 'center',
        bidirectional: isRtl,
        children: [...runsOf(`${title}  |  `, isRtl), pageNumber],
      }),
    ],
  });
  const document = new Document({
    title: plainText(title),
    creator: PRODUCT,
    lastModifiedBy: PRODUCT,
    styles: stylesFor(report.language),
    sections: [
      {
        properties: {
          titlePage: true,
          page: {
            size: { width, height },
            margin: {
              top: margin,
              bottom: margin,
              left: margin,
              right: margin,
              header: 560,
              footer: 560,
            },
          },
        },
        headers: { default: header },
        footers: { default: footer, first: footer },
        children: [
          paragraph(w, title, { heading: 'Title' }),
          paragraph(w, subtitle, { style: 'Subtitle' }),
          ...warnings.map((text) => paragraph(w, text, { style: 'Warning' })),
          ...sections.flatMap(({ id, title: name, blocks }) => [
            paragraph(w, name, { heading: 'Heading1', pageBreakBefore: id === 'method' }),
            ...blocks.flatMap(write),
          ]),
        ],
      },
    ],
  });
  return Packer.toBuffer(document);
}
