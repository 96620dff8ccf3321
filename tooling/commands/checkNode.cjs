// ES5 with no dependencies, so that it can say on any Node that this one is too old.
var wanted = require('../../package.json').engines.node.replace('>=', '');

module.exports = function checkNode() {
  var least = wanted.split('.').map(Number);
  var actual = process.versions.node.split('.').map(Number);
  if (actual[0] > least[0] || (actual[0] === least[0] && actual[1] >= least[1])) return;
  var need = 'AMC Portal needs Node ' + wanted + ' or later, and this is Node ';
  console.error(need + process.versions.node + '. Get it at https://nodejs.org.');
  process.exit(1);
};
