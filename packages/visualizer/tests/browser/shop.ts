/** An app of five actors with a bug: the cart tells the stock to RESERVE before the stock has loaded. */
export const SHOP = `
  const stock = createMachine({ id: 'stock', initial: 'loading', states: {
    loading: { on: { LOADED: 'ready' } }, ready: { on: { RESERVE: { actions() {} } } } } })
  const cart = createMachine({ id: 'cart', initial: 'empty', context: { items: [] },
    on: { ADD: { target: '.filled', actions: [
      assign({ items: ({ context, event }) => [...context.items, event.item] }),
      sendTo(({ system }) => system.get('stock'), { type: 'RESERVE' }),
    ] } },
    states: { empty: {}, filled: { after: { 60000: 'empty' } } } })
  const payment = setup({ actors: { charge: fromPromise(async () => { throw new Error('The card was declined.') }) } })
    .createMachine({ id: 'payment', initial: 'charging', states: { charging: { invoke: { id: 'charge', src: 'charge' } } } })
  const shop = setup({ actors: { stock, cart, payment, socket: fromCallback(() => {}) } }).createMachine({
    id: 'shop', initial: 'browsing', context: { user: 'guest' },
    invoke: [{ id: 'stock', systemId: 'stock', src: 'stock' }, { id: 'cart', src: 'cart' }, { id: 'socket', src: 'socket' }],
    states: {
      browsing: { on: { ADD: { actions: forwardTo('cart') }, PAY: 'paying', MOVE: { actions() {} } } },
      paying: { invoke: { id: 'payment', src: 'payment', onDone: 'browsing', onError: 'failed' } },
      failed: { on: { RETRY: 'browsing' } } } })
  window.actor = createActor(shop, { inspect: createVisualizer().inspect }).start()
  actor.send({ type: 'ADD', item: 'tea' })
`
