'use strict';
// The first lines of every bundle. Even Node 10 can parse these and those of launch.cjs.
if (parseInt(process.versions.node, 10) < 20) {
  console.error('error: Node 20 or newer is needed, and ' + process.execPath + ' is ' + process.version);
  process.exit(2);
}
