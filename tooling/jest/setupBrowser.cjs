require('@testing-library/jest-dom');
const { configure } = require('@testing-library/dom');

// antd renders slowly in jsdom, and slower still on a busy machine.
configure({ asyncUtilTimeout: 10_000 });

window.matchMedia = (media) => ({
  media,
  matches: false,
  addListener() {},
  removeListener() {},
  addEventListener() {},
  removeEventListener() {},
});

window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};

// Node's own MessageChannel would keep the test process alive.
window.MessageChannel = class {
  port1 = { onmessage: null };
  port2 = { postMessage: (data) => setTimeout(() => this.port1.onmessage?.({ data })) };
};

window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};
Element.prototype.setPointerCapture = () => {};

// antd measures scrollbars through a pseudo-element, which jsdom reports as an error.
const { getComputedStyle } = window;
window.getComputedStyle = (element) => getComputedStyle(element);
