/** The kernel's settings that no namespace confines. They are read-only on the nodes and in every container. */
export const HOST_WIDE: readonly string[] = ['/proc/sys/vm', '/proc/sys/kernel', '/proc/sys/fs', '/proc/sysrq-trigger'];
