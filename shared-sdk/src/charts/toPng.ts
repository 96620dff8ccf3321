const MARGIN = 20;
const TITLE_HEIGHT = 32;
const NOTE_HEIGHT = 20;
const NOTE_CHARACTER_WIDTH = 6;

function wrap(text: string, width: number): string[] {
  const most = Math.max(1, Math.floor(width / NOTE_CHARACTER_WIDTH));
  return text.match(new RegExp(`\\S.{0,${most}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}

/** The chart on white, between its title and its notes, so that the picture stands by itself. */
export function toPng(chart: HTMLCanvasElement, title: string, notes: string[]): Promise<Blob> {
  const { clientWidth: width, clientHeight: height } = chart;
  const lines = notes.flatMap((note) => wrap(note, width));
  const scale = chart.width / width;
  const picture = document.createElement('canvas');
  picture.width = (width + 2 * MARGIN) * scale;
  picture.height = (TITLE_HEIGHT + height + lines.length * NOTE_HEIGHT + 2 * MARGIN) * scale;

  return new Promise((resolve, reject) => {
    const pen = picture.getContext('2d');
    if (!pen) throw new Error('The browser gave no drawing context');
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, picture.width, picture.height);
    pen.scale(scale, scale);
    pen.translate(MARGIN, MARGIN);
    pen.drawImage(chart, 0, TITLE_HEIGHT, width, height);

    pen.fillStyle = '#1f2933';
    pen.font = '600 16px sans-serif';
    pen.fillText(title, 0, TITLE_HEIGHT / 2, width);
    pen.font = '12px sans-serif';
    lines.forEach((line, index) => {
      pen.fillText(line, 0, TITLE_HEIGHT + height + (index + 1) * NOTE_HEIGHT, width);
    });
    picture.toBlob((png) => (png ? resolve(png) : reject(new Error('The picture is empty'))));
  });
}
