// An operator waits on the network, so V8's optimising compilers and a growing nursery cost 40 MiB and buy nothing.
// Code that has been idle is kept, because a repair would otherwise begin by compiling it again.
// No compiler runs in the background, because `process.exit` can deadlock on one.
// glibc gives a freed block back only if it was mapped on its own, and stops mapping them once a large one is freed.
// Upstream's Deployments pass Node no flags, and V8 reads these only at start-up, so the process replaces itself once,
// keeping its id. Commands that print and exit are spared that.
{
  const flags = ['--no-opt', '--no-maglev', '--optimize-for-size', '--no-flush-bytecode', '--no-concurrent-sparkplug'];
  const malloc = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '32768' };
  const brief = [
    'manifests',
    'render',
    'diff',
    'status',
    'rollout',
    'convert',
    'images',
    'uninstall',
    'help',
    '--help',
    '--version',
  ];
  const { argv, env, execArgv, execPath } = process;
  if (process.platform === 'linux' && process.execve && execArgv.length === 0 && !brief.includes(argv[2]))
    process.execve(execPath, [execPath, ...flags, ...argv.slice(1)], { ...malloc, ...env });
  // Process 1 of a container ignores a signal that it has no handler for, and the operator's own comes late.
  if (process.pid === 1) process.once('SIGTERM', () => process.listenerCount('SIGTERM') > 0 || process.exit(143));
}
// Node would first print the line that threw, which is the whole bundle, and a full pipe would lose the message.
process.on('uncaughtException', (error) => {
  console.error(error);
  process.exit(1);
});
