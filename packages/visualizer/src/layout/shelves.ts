import type { Size } from './rows.ts'

export interface Spot<Item> {
  item: Item
  x: number
  y: number
  /** The top of the shelf that the item is on. */
  shelfTop: number
}

export interface Packing<Item> extends Size {
  spots: Spot<Item>[]
}

export interface Gaps {
  beside: number
  under: number
  betweenShelves: number
}

/** Fills a shelf from the left with the items from `first` on. Short items share a column, up to a height. */
function fillShelf<Item extends Size>(items: Item[], first: number, room: Size, gaps: Gaps): Packing<Item> {
  const shelf: Packing<Item> = { width: 0, height: 0, spots: [] }
  for (let item; (item = items[first + shelf.spots.length]);) {
    const last = shelf.spots.at(-1)
    let [x, y] = last ? [last.x, last.y + last.item.height + gaps.under] : [0, 0]
    if (last && y + item.height > room.height) [x, y] = [shelf.width + gaps.beside, 0]
    if (x > 0 && x + item.width > room.width) break
    shelf.spots.push({ item, x, y, shelfTop: 0 })
    shelf.width = Math.max(shelf.width, x + item.width)
    shelf.height = Math.max(shelf.height, y + item.height)
  }
  return shelf
}

/** Sets items on shelves in reading order. An item that is wider than the room sticks out of it. */
export function pack<Item extends Size>(items: Item[], width: number, gaps: Gaps): Packing<Item> {
  const packing: Packing<Item> = { width: 0, height: 0, spots: [] }
  while (packing.spots.length < items.length) {
    const fill = (height: number): Packing<Item> =>
      fillShelf(items, packing.spots.length, { width, height }, gaps)
    // The first filling finds the shelf's height, and the second uses the room under its short items.
    const shelf = fill(fill(0).height)
    const shelfTop = packing.spots.length > 0 ? packing.height + gaps.betweenShelves : 0
    for (const spot of shelf.spots) packing.spots.push({ ...spot, y: shelfTop + spot.y, shelfTop })
    packing.width = Math.max(packing.width, shelf.width)
    packing.height = shelfTop + shelf.height
  }
  return packing
}

/** Sets items one under another. */
export const stack = <Item extends Size>(items: Item[], gaps: Gaps): Packing<Item> =>
  fillShelf(items, 0, { width: Infinity, height: Infinity }, gaps)
