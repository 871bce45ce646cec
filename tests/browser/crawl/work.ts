/**
 * Runs in the page before the app, and counts the work that the app has begun and is still waiting for: storage,
 * workers, requests and the clipboard. It must be added before the clock is stopped, to get the real frames.
 */
function countWork() {
  const frame = requestAnimationFrame.bind(window)
  const work = { begun: 0, pending: new Set(), clicks: 0, nextFrame: () => new Promise(frame) }
  window.work = work
  addEventListener('click', ({ isTrusted }) => (work.clicks += isTrusted), { capture: true })

  /** `findEnd` is given the call's result and its object, and returns a promise if the work goes on. */
  function count(owner, name, findEnd = (result) => result) {
    const real = owner[name]
    owner[name] = function (...args) {
      const result = real.apply(this, args)
      const end = Promise.allSettled([findEnd(result, this)]).then(() => work.pending.delete(end))
      work.begun++
      work.pending.add(end)
      return result
    }
  }
  const firstOf = (target, ...types) =>
    new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve, { once: true })))

  count(IDBFactory.prototype, 'open', (request) => firstOf(request, 'success', 'error'))
  count(IDBDatabase.prototype, 'transaction', (transaction) => firstOf(transaction, 'complete', 'abort'))
  count(Worker.prototype, 'postMessage', (_, worker) => firstOf(worker, 'message', 'error', 'terminated'))
  count(Worker.prototype, 'terminate', (_, worker) => worker.dispatchEvent(new Event('terminated')))
  count(LockManager.prototype, 'query')
  // A lock is held for as long as the tab lives. A query is answered once the request before it has been.
  count(LockManager.prototype, 'request', (_, locks) => locks.query())
  // The server of live rooms answers every message.
  count(WebSocket.prototype, 'send', (_, socket) => firstOf(socket, 'message', 'close'))
  count(window, 'fetch')
  count(Response.prototype, 'json')
  count(Response.prototype, 'blob')
  count(Blob.prototype, 'arrayBuffer')
  count(Clipboard.prototype, 'writeText')
  // These start a download, open the file chooser, and print.
  count(HTMLElement.prototype, 'click')
  count(window, 'print')
}

/** Runs in the page. Resolves to false if there was work to wait for, which may have led to more. */
async function isIdle(scripts) {
  const { work } = window
  const { begun, pending } = work
  const hadWork = pending.size > 0
  // Importing a script that the app is importing waits until it has run.
  await Promise.all([...pending, ...scripts.map((url) => import(url))])
  // Observers, and the work that follows a paint, report after a frame.
  for (let frames = 0; frames < 2; frames++) await work.nextFrame()
  // A worker's first answer ends the wait for it above, and the layout's worker may answer more than once.
  const isDrawing = document.querySelector('.diagram .waiting')?.checkVisibility()
  return !hadWork && work.begun === begun && !isDrawing
}

/** Returns a function that waits until a page whose clock is stopped has nothing more to do. */
export async function followWork(page) {
  await page.addInitScript(countWork)
  const loading = []
  page.on('request', (request) => {
    const isOfPage =
      ['script', 'stylesheet'].includes(request.resourceType()) && !/worker/.test(request.url())
    if (isOfPage) loading.push(request)
  })

  return async function settle() {
    for (;;) {
      const requests = loading.splice(0)
      await Promise.all(requests.map(async (request) => (await request.response())?.finished()))
      const scripts = requests.map((request) => request.url()).filter((url) => url.endsWith('.js'))
      if ((await page.evaluate(isIdle, scripts)) && requests.length + loading.length === 0) return
    }
  }
}
