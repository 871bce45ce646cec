export interface WorkerClient<Request, Answer> {
  /** Aborting ends the worker, as nothing else can interrupt a search; the next request starts another. */
  ask(request: Request, signal: AbortSignal): Promise<Answer>
}

/** Puts one request at a time to a worker that answers each message with one message. */
export function workerClient<Request, Answer>(start: () => Worker): WorkerClient<Request, Answer> {
  let idle: Worker | undefined
  return {
    ask: (request, signal) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted()
        const worker = idle ?? start()
        idle = undefined
        const fail = (): void => {
          signal.removeEventListener('abort', fail)
          worker.terminate()
          reject(new Error('The worker stopped.'))
        }
        signal.addEventListener('abort', fail)
        worker.onerror = fail
        worker.onmessage = ({ data }: MessageEvent<Answer>) => {
          signal.removeEventListener('abort', fail)
          idle?.terminate()
          idle = worker
          resolve(data)
        }
        worker.postMessage(request)
      }),
  }
}
