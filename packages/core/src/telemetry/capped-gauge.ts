import { Gauge, type GaugeConfiguration, type MetricObjectWithValues, type MetricValue } from 'prom-client';

/** Which values of a gauge an alert would fire for. */
export type Urgent = 'highest' | 'lowest';

const MOST_SERIES = 100;

/** A gauge with a series for each of any number of objects. A scrape gets the most urgent hundred. */
export class CappedGauge<Label extends string> extends Gauge<Label> {
  readonly #sign: number;

  constructor(configuration: GaugeConfiguration<Label>, urgent: Urgent) {
    super(configuration);
    this.#sign = urgent === 'lowest' ? 1 : -1;
  }

  override async get(): Promise<MetricObjectWithValues<MetricValue<Label>>> {
    const metric = await super.get();
    // Equal values keep their order, so the same series are served from one scrape to the next.
    const values = metric.values.toSorted((a, b) => this.#sign * (a.value - b.value));
    return { ...metric, values: values.slice(0, MOST_SERIES) };
  }
}
