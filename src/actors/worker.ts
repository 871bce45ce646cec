export interface WorkerClient<Question, Answer> {
  /** Aborting ends the worker, as nothing else can interrupt a search; the next question starts another. */
  ask(question: Question, signal: AbortSignal): Promise<Answer>
}

/** Puts one question at a time to a worker that answers each message with one message. */
export function workerClient<Question, Answer>(start: () => Worker): WorkerClient<Question, Answer> {
  let idle: Worker | undefined
  return {
    ask: (question, signal) =>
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
        worker.postMessage(question)
      }),
  }
}
