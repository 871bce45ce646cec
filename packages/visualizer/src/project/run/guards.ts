// Node's permissions already refuse writing and child processes here. They do not cover the network in every version.
// These guards stop accidents. Code that means to get around them can.
import dgram from 'node:dgram'
import dns from 'node:dns'
import { syncBuiltinESMExports } from 'node:module'
import net from 'node:net'

function refuse(holder: object, names: string[], what: string): void {
  for (const name of names)
    Reflect.set(holder, name, () => {
      throw new Error(`${what} is not allowed while machines are read`)
    })
}

export function installGuards(): void {
  refuse(net.Socket.prototype, ['connect'], 'using the network')
  refuse(net.Server.prototype, ['listen'], 'using the network')
  refuse(dgram.Socket.prototype, ['bind', 'connect', 'send'], 'using the network')
  for (const holder of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
    const lookups = Object.getOwnPropertyNames(holder).filter((name) =>
      /^(lookup|resolve|reverse)/.test(name),
    )
    refuse(holder, lookups, 'using the network')
  }
  refuse(process, ['exit', 'abort', 'kill'], 'ending a process')
  syncBuiltinESMExports()
  // A promise or a timer that the code left behind says nothing about a chart.
  process.on('uncaughtException', () => undefined)
}
