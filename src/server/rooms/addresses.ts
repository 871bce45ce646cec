import { Allowance } from './allowance.ts'
import type { Limits } from './limits.ts'

/** What everyone behind one address has used. */
export interface Usage {
  sockets: number
  wrongCodes: Allowance
  newRooms: Allowance
}

export class Addresses {
  readonly #limits: Limits
  readonly #usage = new Map<string, Usage>()

  constructor(limits: Limits) {
    this.#limits = limits
  }

  usage(address: string): Usage {
    const usage = this.#usage.get(address) ?? {
      sockets: 0,
      wrongCodes: new Allowance(this.#limits.wrongCodesByAddress),
      newRooms: new Allowance(this.#limits.newRoomsByAddress),
    }
    this.#usage.set(address, usage)
    return usage
  }

  forgetIdle(): void {
    for (const [address, { sockets, wrongCodes, newRooms }] of this.#usage)
      if (sockets === 0 && wrongCodes.isFull && newRooms.isFull) this.#usage.delete(address)
  }
}
