require('@testing-library/jest-dom');
// Loaded here, so that its clean-up after each test serves every file of a batch.
const { configure } = require('@testing-library/react');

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

// jsdom tries each of antd's thousands of rules on each element. Without layout, only these
// properties decide what a user can see and click, so the other rules are dropped.
const TELLING_PROPERTY = /\b(display|visibility|opacity|pointer-events):/;
const prunedSheets = new WeakSet();
const { getComputedStyle } = window;
window.getComputedStyle = (element) => {
  for (const sheet of Array.from(document.styleSheets)) {
    if (prunedSheets.has(sheet)) continue;
    prunedSheets.add(sheet);
    for (let index = sheet.cssRules.length - 1; index >= 0; index--) {
      if (!TELLING_PROPERTY.test(sheet.cssRules[index].cssText)) sheet.deleteRule(index);
    }
  }
  return getComputedStyle(element);
};
