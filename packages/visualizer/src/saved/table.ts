/** A list that holds each distinct item once. */
export class Table<Item> {
  readonly items: Item[] = []
  readonly #indexes = new Map<unknown, number>()

  /** Returns the item's index. Items with the same key are the same item. */
  add(item: Item, key: unknown = JSON.stringify(item)): number {
    let index = this.#indexes.get(key)
    if (index === undefined) this.#indexes.set(key, (index = this.items.push(item) - 1))
    return index
  }
}

/** Reads an item of a file's table, where any index may be wrong. */
export function lookUp<Item>(items: readonly Item[], index: number, table: string): Item {
  if (index >= items.length) throw new Error(`it refers to item ${index} of "${table}", which is missing`)
  return items[index] as Item
}
