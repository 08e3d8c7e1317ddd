/**
 * Shares `--jobs` among steps. Requests are served in order, so that a large one is not starved.
 */
export class Slots {
  private free: number;
  private readonly queue: { count: number; grant: () => void }[] = [];

  constructor(readonly total: number) {
    this.free = total;
  }

  /** Runs `work` with `wanted` slots, or with all if there are fewer. */
  async use<T>(wanted: number, work: (count: number) => Promise<T>): Promise<T> {
    const count = Math.max(1, Math.min(wanted, this.total));
    await new Promise<void>((grant) => {
      this.queue.push({ count, grant });
      this.serve();
    });
    try {
      return await work(count);
    } finally {
      this.free += count;
      this.serve();
    }
  }

  private serve(): void {
    for (let next; (next = this.queue[0]) && next.count <= this.free; this.queue.shift()) {
      this.free -= next.count;
      next.grant();
    }
  }
}
