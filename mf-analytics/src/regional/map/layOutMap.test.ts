import { layOutMap } from './layOutMap';

// Jest cannot load d3's ES modules, so it gets the same code from their CommonJS builds.
jest.mock('d3-array', () =>
  jest.requireActual('../../../../node_modules/d3-array/dist/d3-array.min.js'),
);
jest.mock('d3-geo', () => jest.requireActual('../../../../node_modules/d3-geo/dist/d3-geo.min.js'));

const place = (iso3, iso_numeric, latitude = 0, longitude = 0) => ({
  iso3,
  iso_numeric,
  latitude,
  longitude,
});
const shapesOf = (...places) => layOutMap(places, 600, 400).shapes;

test('marks a country that is too small to see, or that the atlas lacks', () => {
  const [india, maldives, kosovo] = shapesOf(
    place('IND', '356'),
    place('MDV', '462'),
    place('XKX', null, 42.6, 20.9),
  );
  expect(india.marker).toBeNull();
  expect(maldives.marker).not.toBeNull();
  expect(kosovo.outline).toBe('');
  expect(kosovo.marker[0]).toBeLessThan(maldives.marker[0]);
});

test('keeps neighbours across the date line together', () => {
  const [west, east] = shapesOf(place('AAA', null, -17, 178), place('BBB', null, -17, -178));
  expect(east.marker[0] - west.marker[0]).toBeGreaterThan(0);
  expect(east.marker[0] - west.marker[0]).toBeLessThan(150);
});

test('does not zoom out for overseas territories', () => {
  const [, luxembourg] = shapesOf(place('FRA', '250'), place('LUX', '442'));
  expect(luxembourg.marker).toBeNull();
});
