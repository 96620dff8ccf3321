import { NO_DATA_COLOR } from './colorScale';
import type { MapLayout, Shape } from './layOutMap';

export const LEGEND_HEIGHT = 60;
const MARKER_RADIUS = 7;
const MARKER_REACH = 12;
const SEA_COLOR = '#f3f8fc';
const INK = '#1f2933';

export interface Legend {
  title: string;
  colors: string[];
  /** One fewer than the colours: each stands where two meet. */
  ticks: string[];
  noData: string;
  fontFamily: string;
}

interface Look {
  width: number;
  height: number;
  fillOf: (iso3: string) => string;
  provisional: (string | undefined)[];
  chosen: string | undefined;
  legend: Legend;
}

type Pen = CanvasRenderingContext2D;

function paint(pen: Pen, path: Path2D, fill: string, stroke: string, lineWidth: number): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth, lineJoin: 'round' });
  pen.fill(path);
  pen.stroke(path);
}

/** With a white edge, to stand out on the darkest colour too. */
function drawAsterisk(pen: Pen, x: number, y: number): void {
  Object.assign(pen, {
    fillStyle: INK,
    strokeStyle: '#fff',
    lineWidth: 2,
    font: 'bold 14px sans-serif',
  });
  pen.strokeText('*', x + 2, y + 2);
  pen.fillText('*', x + 2, y + 2);
}

function drawLegend(pen: Pen, { width, height, legend }: Look): void {
  const swatch = Math.min(48, width / (legend.colors.length + 2));
  const noDataLeft = (legend.colors.length + 0.5) * swatch;
  pen.clearRect(0, height, width, LEGEND_HEIGHT);
  [...legend.colors, NO_DATA_COLOR].forEach((color, index) => {
    pen.fillStyle = color;
    pen.fillRect(color === NO_DATA_COLOR ? noDataLeft : index * swatch, height + 26, swatch, 12);
  });
  Object.assign(pen, { fillStyle: INK, font: `12px ${legend.fontFamily}`, textAlign: 'left' });
  pen.fillText(legend.title, 0, height + 19, width);
  pen.textAlign = 'center';
  legend.ticks.forEach((tick, index) => pen.fillText(tick, (index + 1) * swatch, height + 53));
  pen.fillText(legend.noData, noDataLeft + swatch / 2, height + 53, 2 * swatch);
}

export function drawMap(pen: Pen, { land, shapes }: MapLayout, look: Look): void {
  pen.fillStyle = SEA_COLOR;
  pen.fillRect(0, 0, look.width, look.height);
  for (const outline of land) paint(pen, new Path2D(outline), NO_DATA_COLOR, '#fff', 0.6);

  const isChosen = ({ iso3 }: Shape): boolean => iso3 === look.chosen;
  const chosenLast = shapes.toSorted((a, b) => Number(isChosen(a)) - Number(isChosen(b)));
  for (const shape of chosenLast) {
    paint(pen, new Path2D(shape.outline), look.fillOf(shape.iso3), INK, isChosen(shape) ? 2 : 0.5);
  }
  for (const shape of chosenLast) {
    if (!shape.marker) continue;
    const disc = new Path2D();
    disc.arc(...shape.marker, MARKER_RADIUS, 0, 2 * Math.PI);
    paint(pen, disc, look.fillOf(shape.iso3), INK, isChosen(shape) ? 3 : 1);
  }
  for (const { iso3, centre } of shapes) {
    if (centre && look.provisional.includes(iso3)) drawAsterisk(pen, ...centre);
  }
  drawLegend(pen, look);
}

/** Markers lie on top, so the nearest one within reach comes first. */
export function countryAt(pen: Pen, shapes: Shape[], x: number, y: number): string | undefined {
  const distanceTo = ({ marker }: Shape): number =>
    marker ? Math.hypot(marker[0] - x, marker[1] - y) : Infinity;
  const [marked] = shapes
    .filter((shape) => distanceTo(shape) <= MARKER_REACH)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  // The canvas takes this point in device pixels.
  const point = pen.getTransform().transformPoint({ x, y });
  const isUnder = ({ outline }: Shape): boolean =>
    pen.isPointInPath(new Path2D(outline), point.x, point.y);
  return (marked ?? shapes.find(isUnder))?.iso3;
}
