// Where there is no `document`, elkjs takes the worker and its messages for itself. This has to run before it loads.
Object.assign(globalThis, { document: {} })
