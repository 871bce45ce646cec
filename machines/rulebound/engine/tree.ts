const BLOCK = 1 << 20

function doubled<T extends Int32Array<ArrayBuffer> | Uint8Array<ArrayBuffer>>(
  array: T,
  make: new (length: number) => T,
): T {
  const larger = new make(2 * array.length)
  larger.set(array)
  return larger
}

/** A set of 52-bit hashes, in one array. */
export class HashSet {
  private slots = new Float64Array(1 << 12)
  private size = 0

  /** Adds a hash, and returns whether it was new. */
  add(hash: number): boolean {
    const { slots } = this
    const mask = slots.length - 1
    const key = hash + 1
    let slot = hash & mask
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) if (slots[slot] === key) return false
    slots[slot] = key
    if (++this.size * 3 > slots.length * 2) {
      this.slots = new Float64Array(2 * slots.length)
      this.size = 0
      for (const old of slots) if (old !== 0) this.add(old - 1)
    }
    return true
  }

  get bytes(): number {
    return this.slots.byteLength
  }
}

/**
 * The nodes of a search, by number. A node is a parent and a move, and holds its things only once it has been
 * expanded, which most never are.
 */
export class Tree {
  parent = new Int32Array(1 << 12)
  move = new Uint8Array(1 << 12)
  /** Where in the blocks a node's things are: their number, and then each of them. */
  private address = new Int32Array(1 << 12)
  private count = 0
  private readonly blocks: Uint32Array[] = []
  private used = BLOCK

  add(parent: number, move: number): number {
    if (this.count === this.parent.length) {
      this.parent = doubled(this.parent, Int32Array)
      this.move = doubled(this.move, Uint8Array)
      this.address = doubled(this.address, Int32Array)
    }
    this.parent[this.count] = parent
    this.move[this.count] = move
    return this.count++
  }

  keep(node: number, source: { count: number; save(into: Uint32Array, start: number): number }): void {
    if (this.used + source.count >= BLOCK) {
      this.blocks.push(new Uint32Array(BLOCK))
      this.used = 0
    }
    const block = this.blocks.at(-1)!
    this.address[node] = (this.blocks.length - 1) * BLOCK + this.used
    block[this.used] = source.save(block, this.used + 1)
    this.used += block[this.used]! + 1
  }

  restore(node: number, target: { load(things: Uint32Array, start: number, length: number): void }): void {
    const block = this.blocks[Math.floor(this.address[node]! / BLOCK)]!
    const start = this.address[node]! % BLOCK
    target.load(block, start + 1, block[start]!)
  }

  /** The moves from the root. */
  lineTo(node: number): number[] {
    const moves = []
    for (; node > 0; node = this.parent[node]!) moves.push(this.move[node]!)
    return moves.reverse()
  }

  get bytes(): number {
    return this.blocks.length * BLOCK * 4 + this.parent.length * 9
  }
}
