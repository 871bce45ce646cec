/** A list that makes room by dropping the oldest item of its commonest kind, so a flood pushes out only itself. */
export class FairList<Item> {
  readonly items: Item[] = []
  readonly #kinds: string[] = []
  readonly #counts = new Map<string, number>()

  add(item: Item, kind: string): void {
    this.items.push(item)
    this.#kinds.push(kind)
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1)
  }

  /** The index of the item that should go first. */
  nextToGo(): number {
    const most = Math.max(...this.#counts.values())
    return this.#kinds.findIndex((kind) => this.#counts.get(kind) === most)
  }

  removeAt(index: number): Item | undefined {
    const [kind = ''] = this.#kinds.splice(index, 1)
    const left = (this.#counts.get(kind) ?? 0) - 1
    if (left > 0) this.#counts.set(kind, left)
    else this.#counts.delete(kind)
    return this.items.splice(index, 1)[0]
  }

  remove(item: Item): void {
    const index = this.items.indexOf(item)
    if (index >= 0) this.removeAt(index)
  }
}
