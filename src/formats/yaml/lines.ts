import { EVENT_ID, getScalarValue, type Event } from "js-yaml";

export type KeyPath = readonly PropertyKey[];

interface Collection {
  path: KeyPath;
  isMapping: boolean;
  children: number;
  key: string;
}

/** Returns a function that gives the line of a key or list item, or of its nearest ancestor. */
export function lineFinder(text: string, events: readonly Event[]): (path: KeyPath) => number {
  const offsets = indexOffsets(text, events);
  return (path) => {
    for (let length = path.length; length > 0; length--) {
      const offset = offsets.get(pathId(path.slice(0, length)));
      if (offset !== undefined) return text.slice(0, offset).split(/\r\n?|\n/).length;
    }
    return 1;
  };
}

function indexOffsets(text: string, events: readonly Event[]): Map<string, number> {
  const offsets = new Map<string, number>();
  const open: Collection[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    let path: KeyPath = [];
    if (parent) {
      const index = parent.children++;
      const isKey = parent.isMapping && index % 2 === 0;
      if (isKey) parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : "";
      path = [...parent.path, parent.isMapping ? parent.key : index];
      const offset = startOf(event);
      if ((isKey || !parent.isMapping) && offset >= 0) offsets.set(pathId(path), offset);
    }
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      open.push({ path, isMapping: event.type === EVENT_ID.MAPPING, children: 0, key: "" });
    }
  }
  return offsets;
}

function startOf(event: Extract<Event, { anchorStart: number }>): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart;
  return event.type === EVENT_ID.ALIAS ? event.anchorStart : event.start;
}

function pathId(path: KeyPath): string {
  return path.map(String).join("\0");
}
