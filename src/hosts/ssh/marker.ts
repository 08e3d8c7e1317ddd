import { Transform, type TransformCallback } from "node:stream";

const MAX_NOISE_BYTES = 4096;

/** Drops what a login shell prints, up to and including the line "MARKER PID". */
export class AfterMarker extends Transform {
  /** The number on that line, once it has come. It is also the argument of the "marker" event. */
  pid: number | undefined;
  /** The end of what has been dropped, in Latin-1 so that an index counts bytes. */
  noise = "";
  private readonly line: RegExp;

  constructor(marker: string) {
    super();
    this.line = new RegExp(`${marker} (\\d+)\n`);
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    if (this.pid !== undefined) return done(null, chunk);
    const text = this.noise + chunk.toString("latin1");
    const found = this.line.exec(text);
    this.noise = text.slice(0, found?.index).slice(-MAX_NOISE_BYTES);
    if (!found) return done();
    this.pid = Number(found[1]);
    this.emit("marker", this.pid);
    done(null, Buffer.from(text.slice(found.index + found[0].length), "latin1"));
  }
}
