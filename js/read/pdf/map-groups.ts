// Adobe's character maps ship in four groups, as a map refers only to others of its own script.

export const MAP_GROUPS = ['simplified', 'traditional', 'korean', 'japanese'] as const;

export function groupOfMap(name: string): (typeof MAP_GROUPS)[number] {
  if (name.includes('GB')) return 'simplified';
  if (/CNS|B5/.test(name)) return 'traditional';
  return /Korea|KS(?!J)/.test(name) ? 'korean' : 'japanese';
}
