// Any Node can parse these lines.
if (parseInt(process.versions.node, 10) < 20) {
  console.error('error: Node 20 or newer is needed, and ' + process.execPath + ' is ' + process.version);
  process.exit(2);
}
