/** A list that makes room by dropping the oldest items of its commonest kind, so a flood pushes out only itself. */
export class FairList<Item> {
  readonly items: Item[] = []
  readonly #kinds: string[] = []
  readonly #counts = new Map<string, number>()

  add(item: Item, kind: string): void {
    this.items.push(item)
    this.#kinds.push(kind)
    this.#count(kind, 1)
  }

  /**
   * Drops the oldest tenth of the commonest kind, since dropping one item costs nearly as much. `onDrop` is given each,
   * with the item that came after it.
   */
  makeRoom(onDrop: (item: Item, next?: Item) => void): void {
    const most = Math.max(...this.#counts.values())
    const commonest = this.#kinds.find((kind) => this.#counts.get(kind) === most)
    let left = Math.ceil(most / 10)
    this.#keep((item, index) => {
      if (this.#kinds[index] !== commonest || left-- <= 0) return true
      onDrop(item, this.items[index + 1])
      return false
    })
  }

  remove(unwanted: Item): void {
    if (this.items.includes(unwanted)) this.#keep((item) => item !== unwanted)
  }

  /** Filters the list in place, because others hold on to `items`. */
  #keep(isKept: (item: Item, index: number) => boolean): void {
    let length = 0
    this.items.forEach((item, index) => {
      const kind = this.#kinds[index] as string
      if (!isKept(item, index)) return this.#count(kind, -1)
      this.items[length] = item
      this.#kinds[length++] = kind
    })
    this.items.length = this.#kinds.length = length
  }

  #count(kind: string, change: number): void {
    const count = (this.#counts.get(kind) ?? 0) + change
    if (count > 0) this.#counts.set(kind, count)
    else this.#counts.delete(kind)
  }
}
