/** Runs in the page before the app, and keeps hold of its connections to IndexedDB. */
export function noteConnections() {
  window.connections = []
  const { open } = IDBFactory.prototype
  IDBFactory.prototype.open = function (...args) {
    const request = open.apply(this, args)
    request.addEventListener('success', () => window.connections.push(request.result))
    return request
  }
}

/** Closes a tab's connections, as iOS does to a page in the background. It does not always tell the page. */
export const closeConnections = ({ page }, isAnnounced) =>
  page.evaluate((isAnnounced) => {
    for (const connection of window.connections.splice(0)) {
      connection.close()
      if (isAnnounced) connection.dispatchEvent(new Event('close'))
    }
  }, isAnnounced)
