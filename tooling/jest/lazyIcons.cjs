// The icons' index loads some 1,700 files. This one loads an icon when a test first uses it.
module.exports = new Proxy(
  { __esModule: true },
  {
    get: (loaded, name) =>
      /(Outlined|Filled|TwoTone)$/.test(String(name))
        ? (loaded[name] ??= require(`@ant-design/icons/lib/icons/${name}`).default)
        : loaded[name],
  },
);
