/** What we read of vitest's JSON report. */
export interface Report {
  startTime: number;
  testResults: { status: string; assertionResults: { status: string }[] }[];
}

export interface Run {
  startTime: number;
  succeeded: boolean;
  /** By project; `undefined` where the tests never ran. */
  reports: Map<string, Report | undefined>;
}

/** The closing lines of `npm test`. Whatever went wrong outside a test counts as one failure, never as none. */
export function tally({ startTime, succeeded, reports }: Run): { lines: string[]; failed: number } {
  const notes: string[] = [];
  let [passed, failed, skipped] = [0, 0, 0];
  for (const [project, report] of reports) {
    if (!report) {
      failed++;
      notes.push(`${project}: its tests did not run`);
      continue;
    }
    if (report.startTime < startTime) notes.push(`${project}: unchanged, so its results come from the cache`);
    for (const { status, assertionResults: tests } of report.testResults) {
      const count = (wanted: string) => tests.filter((test) => test.status === wanted).length;
      passed += count('passed');
      failed += Math.max(count('failed'), status === 'failed' ? 1 : 0);
      skipped += tests.length - count('passed') - count('failed');
    }
  }
  if (!succeeded && failed === 0) {
    failed++;
    notes.push('The run failed outside any test; see above');
  }
  if (skipped > 0) notes.push(`${skipped} skipped`);
  return { lines: [...notes, `${passed} passed, ${failed} failed`], failed };
}
