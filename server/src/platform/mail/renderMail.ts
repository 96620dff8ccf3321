export interface MailContent {
  subject: string;
  /** Plain text. Users' words may stand in it as they are. */
  paragraphs: string[];
  /** A code or a link follows the first paragraph. */
  code?: string;
  link?: { label: string; url: string };
}

export interface RenderedMail {
  subject: string;
  text: string;
  html: string;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function paragraph(text: string, style = 'white-space:pre-line'): string {
  return `<p dir="auto" style="${style}">${escapeHtml(text)}</p>`;
}

export function renderMail({ subject, paragraphs, code, link }: MailContent): RenderedMail {
  const [first = '', ...rest] = paragraphs;
  const text = [first, code, link && `${link.label}:\n${link.url}`, ...rest];
  const html = [
    paragraph(first),
    code && paragraph(code, 'font-size:28px;font-weight:bold;letter-spacing:4px'),
    link && `<p dir="auto"><a href="${escapeHtml(link.url)}">${escapeHtml(link.label)}</a></p>`,
    ...rest.map((one) => paragraph(one)),
  ];
  return {
    subject: subject.replace(/\s+/g, ' '),
    text: `${text.filter(Boolean).join('\n\n')}\n`,
    html: `<!doctype html><body style="font-family:sans-serif;line-height:1.5">${html.filter(Boolean).join('')}</body>`,
  };
}
