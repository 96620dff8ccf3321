// Node 20 optimises a function after a few hundred calls, on other threads. In a build or a test, which
// is soon over, that work is a fifth of all and seldom pays. Later versions have no such flag.
if (process.versions.node.startsWith('20.')) {
  require('node:v8').setFlagsFromString('--interrupt-budget=2000000');
}
