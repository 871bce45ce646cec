export interface Pair<Item> {
  before?: Item
  after?: Item
}

/**
 * Pairs the items of two lists by each of some keys in turn, the surest first. An item whose key is undefined waits for
 * the next. The pairs come in the order of the second list, and then what only the first has.
 */
export function pairUp<Item>(
  before: Item[],
  after: Item[],
  keys: ((item: Item) => string | undefined)[],
): Pair<Item>[] {
  const unpaired = new Set(before)
  const pairs = after.map((item): Pair<Item> & { after: Item } => ({ after: item }))
  for (const keyOf of keys) {
    const byKey = new Map<string | undefined, Item[]>()
    for (const item of unpaired) byKey.set(keyOf(item), [...(byKey.get(keyOf(item)) ?? []), item])
    byKey.delete(undefined)
    for (const pair of pairs) {
      pair.before ??= byKey.get(keyOf(pair.after))?.shift()
      if (pair.before) unpaired.delete(pair.before)
    }
  }
  return [...pairs, ...[...unpaired].map((item) => ({ before: item }))]
}
