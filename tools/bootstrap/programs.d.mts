/** A failure that its message explains in full, so it is shown without a stack. */
export class SetupError extends Error {}

/** Finds or installs programs of the catalog, and returns the folder that holds them. */
export function requirePrograms(...programs: string[]): Promise<string>;

/** Finds or installs one program of the catalog, and returns its path. */
export function requireProgram(program: string): Promise<string>;
