// The first module of every bundle. The source is written for Node 24, which never compiles what is required here.
if (parseInt(process.versions.node, 10) < 24) {
  require('./language.cjs');
  require('./built-ins.cjs');
}
