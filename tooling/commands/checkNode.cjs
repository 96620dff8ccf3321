// ES5 with no dependencies, so that it can say on any Node that this one will not do.
// Node 21, and 22 before 22.12, cannot `require` an ES module. `engines` states the same range.
function isSupported(version) {
  var parts = version.split('.').map(Number);
  if (parts[0] === 20) return parts[1] >= 19;
  return parts[0] === 22 ? parts[1] >= 12 : parts[0] > 22;
}

module.exports = function checkNode() {
  if (isSupported(process.versions.node)) return;
  var need = 'AMC Portal needs Node 22.12 or later, or Node 20 from 20.19, and this is Node ';
  console.error(need + process.versions.node + '. Get it at https://nodejs.org.');
  process.exit(1);
};
