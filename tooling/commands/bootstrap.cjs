// The entry of the root commands. It runs before anything is installed and on any Node, so it is
// ES5 with no dependencies. It checks Node, installs if need be, and hands over to TypeScript.
var childProcess = require('child_process');
var fs = require('fs');
var path = require('path');
var checkNode = require('./checkNode.cjs');

var root = path.resolve(__dirname, '../..');
var name = process.argv[2];
var isPrepare = name === 'prepare';
var CALLER_SETTING =
  /^npm_config_(global|location|dry_run|json|install_links|allow_scripts|package_lock)$/;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readJson(file) {
  return JSON.parse(fs.readFileSync(path.join(root, file), 'utf8'));
}

// npm writes its record of node_modules last, so an interrupted install leaves none.
function isInstalled() {
  var record = 'node_modules/.package-lock.json';
  if (!fs.existsSync(path.join(root, record))) return false;
  var installed = readJson(record).packages;
  var locked = readJson('package-lock.json').packages;
  return Object.keys(locked).every(function (name) {
    if (name.indexOf('node_modules/') === -1) return true;
    return installed[name]
      ? installed[name].version === locked[name].version
      : locked[name].optional;
  });
}

// The binary is tied to one version of Node, and is absent after an install without scripts.
function canLoadSqlite() {
  var probe = 'require("better-sqlite3")(":memory:")';
  return (
    childProcess.spawnSync(process.execPath, ['-e', probe], { cwd: path.join(root, 'server') })
      .status === 0
  );
}

function runNpm(args, next) {
  var command = 'npm ' + args + ' --loglevel=error --no-audit --no-fund';
  var isWindows = process.platform === 'win32';
  // npm 10 ignores allowScripts, and would download Cypress's large binary, which is optional.
  process.env.CYPRESS_INSTALL_BINARY = process.env.CYPRESS_INSTALL_BINARY || '0';
  var child = childProcess.spawn(command, {
    cwd: root,
    shell: true,
    stdio: ['ignore', isPrepare ? process.stderr : 'inherit', 'inherit'],
    detached: !isWindows,
  });
  var signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  var startedAt = Date.now();
  var progress = setInterval(function () {
    console.log('  still installing (' + Math.round((Date.now() - startedAt) / 1000) + ' s)');
  }, 20000);
  function stop() {
    // The whole group, so that no compiler is left running.
    process.kill(isWindows ? child.pid : -child.pid, 'SIGTERM');
    fail('The install was interrupted. The next run starts it again.');
  }
  signals.forEach(function (signal) {
    process.on(signal, stop);
  });
  child.on('exit', function (code) {
    clearInterval(progress);
    signals.forEach(function (signal) {
      process.removeListener(signal, stop);
    });
    if (code !== 0)
      fail(
        '`npm ' + args + '` failed, for the reason above. Mend that and run this command again.'
      );
    next();
  });
}

function handOver(needsSqlite) {
  require('tsx/cjs');
  require('./runCommand.ts').runCommand(name, { needsSqlite: Boolean(needsSqlite) });
}

function prepare() {
  // npm runs this script after a plain install too, but names the package only when it packs it.
  if (!process.env.npm_package_resolved) return;
  // These are meant for the npm that called us, and would mislead the ones that we call.
  Object.keys(process.env).forEach(function (variable) {
    if (CALLER_SETTING.test(variable)) delete process.env[variable];
  });
  // Scripts read the tarball's name from the standard output of `npm pack`.
  console.log = console.error;
  if (isInstalled()) return handOver();
  console.log('Installing the build tools.');
  // A build needs no SQLite, whose script may take minutes.
  runNpm('ci --include=dev --ignore-scripts', handOver);
}

// The tests compile SQLite beside the lint and the build, which do not need it.
function test() {
  if (isInstalled()) return handOver(!canLoadSqlite());
  console.log('Installing dependencies.');
  runNpm('ci --include=dev --ignore-scripts', function () {
    handOver(true);
  });
}

checkNode();
if (isPrepare) {
  prepare();
} else if (name === 'test') {
  test();
} else if (!isInstalled()) {
  console.log(
    'Installing dependencies. SQLite may have to compile, which takes about two minutes.'
  );
  runNpm('ci --include=dev', handOver);
} else if (!canLoadSqlite()) {
  console.log('Rebuilding SQLite for this version of Node, which may take two minutes.');
  runNpm('rebuild better-sqlite3', handOver);
} else {
  handOver();
}
