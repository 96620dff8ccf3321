// jsdom has no scrollbars, and antd's way to measure one takes half the time of a table's test.
module.exports = {
  __esModule: true,
  default: () => 0,
  getTargetScrollBarSize: () => ({ width: 0, height: 0 }),
};
