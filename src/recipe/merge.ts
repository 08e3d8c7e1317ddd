/**
 * Lays a child over its parent: mappings merge, lists are joined, and other values are replaced.
 */
export function merge<T>(parent: T, child: T): T {
  if (Array.isArray(parent) && Array.isArray(child)) return parent.concat(child) as T;
  if (!isMapping(parent) || !isMapping(child)) return child;
  const merged = new Map(Object.entries(parent));
  for (const [key, value] of Object.entries(child)) merged.set(key, merge(merged.get(key), value));
  return Object.fromEntries(merged) as T;
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
