import type { RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { geoArea, geoCentroid, geoCircle, geoDistance, geoEqualEarth, geoPath } from 'd3-geo';
import type { FeatureCollection, MultiPolygon, Polygon } from 'geojson';
import { feature } from 'topojson-client';
import topology from 'world-atlas/countries-50m.json';

export type Place = Pick<RegionalCountry, 'iso3' | 'iso_numeric' | 'latitude' | 'longitude'>;
type Point = [number, number];

export interface Shape {
  iso3: string;
  /** An SVG path, which is empty where the atlas lacks the country. */
  outline: string;
  centre: Point | null;
  /** Set where the country is too small to see. */
  marker: Point | null;
}

export interface MapLayout {
  land: string[];
  shapes: Shape[];
}

/** Land farther than this from a country's mainland, in radians, does not widen the view. */
const OVERSEAS = Math.PI / 6;
/** So that even one small island comes with a coast to know it by. */
const SURROUNDINGS_DEGREES = 8;
const SMALLEST_VISIBLE_PIXELS = 80;
const MARGIN = 12;

type Topology = Parameters<typeof feature>[0];
const { features: atlas } = feature(
  topology as unknown as Topology,
  'countries',
) as unknown as FeatureCollection<Polygon | MultiPolygon>;

function locate(place: Place): { all: Polygon[]; home: Polygon[]; centre: Point } {
  const all = atlas
    .filter(({ id }) => id === place.iso_numeric)
    .flatMap(({ geometry }) =>
      geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates,
    )
    .map((coordinates): Polygon => ({ type: 'Polygon', coordinates }))
    .sort((a, b) => geoArea(b) - geoArea(a));
  const centre: Point = all[0] ? geoCentroid(all[0]) : [place.longitude, place.latitude];
  const home = all.filter((part) => geoDistance(geoCentroid(part), centre) < OVERSEAS);
  return { all, home, centre };
}

/** The meridian opposite the widest gap, so that the map is cut where no country has data. */
function middleOf(longitudes: number[]): number {
  const sorted = longitudes.toSorted((a, b) => a - b);
  const gaps = sorted.map((west, index) => ({
    west,
    size: (sorted[index + 1] ?? (sorted[0] ?? 0) + 360) - west,
  }));
  const [widest] = gaps.sort((a, b) => b.size - a.size);
  return widest ? widest.west + widest.size / 2 - 180 : 0;
}

export function layOutMap(places: Place[], width: number, height: number): MapLayout {
  const located = places.map((place) => ({ iso3: place.iso3, ...locate(place) }));
  const frame = located.flatMap(({ home, centre }) => [
    ...home,
    geoCircle().center(centre).radius(SURROUNDINGS_DEGREES)(),
  ]);
  const inset = (by: number): [Point, Point] => [
    [by, by],
    [width - by, height - by],
  ];
  const projection = geoEqualEarth()
    .rotate([-middleOf(located.map(({ centre }) => centre[0])), 0])
    .fitExtent(inset(MARGIN), { type: 'GeometryCollection', geometries: frame })
    .clipExtent(inset(-MARGIN));
  const path = geoPath(projection);
  return {
    land: atlas.flatMap((country) => path(country) ?? []),
    shapes: located.map(({ iso3, all, centre }) => ({
      iso3,
      outline: all.map((part) => path(part) ?? '').join(''),
      centre: projection(centre),
      marker: all[0] && path.area(all[0]) >= SMALLEST_VISIBLE_PIXELS ? null : projection(centre),
    })),
  };
}
