import { FILE_LIMIT_BYTES, PARTS_HEADER, type Preview } from '#machines/choices/classroom.ts'
import { RequestError } from '#machines/choices/failure.ts'
import type { TeacherApi } from '#machines/choices/teacher/provide.ts'
import type { Export } from '#machines/choices/teacher/status.ts'
import { saveFile } from '#ui/download.ts'
import { request, requestJson } from '../api.ts'

/** A teacher's request may import thousands of questions, or hash a whole class's passwords. */
const TIMEOUT_MS = 120_000

const call = <Body>(method: string, path: string, body?: object): Promise<Body> =>
  requestJson(method, path, body, TIMEOUT_MS)

/** The size is checked here because the server hangs up on a large upload before the browser can read why. */
async function upload<Body>(path: string, file: Blob): Promise<Body> {
  if (file.size > FILE_LIMIT_BYTES)
    throw new RequestError({ code: 'uploadTooLarge', megabytes: FILE_LIMIT_BYTES / 1e6 })
  return call('POST', path, file)
}

async function download(name: string, query = ''): Promise<Export> {
  const file = `${name}.csv`
  const first = await request('GET', file + query, undefined, TIMEOUT_MS)
  const parts = Number(first.headers.get(PARTS_HEADER) ?? 1)
  saveFile(file, await first.blob())
  for (let part = 2; part <= parts; part++) {
    const response = await request('GET', `${file}?part=${part}`, undefined, TIMEOUT_MS)
    saveFile(`${name}-${part}.csv`, await response.blob())
  }
  return { file, parts }
}

const postImport = async (path: string, body?: object): Promise<number> =>
  (await call<{ imported: number }>('POST', path, body)).imported

const questionPath = (id: string): string => `questions/${encodeURIComponent(id)}`
const classQuery = (className: string): string => (className ? `?class=${encodeURIComponent(className)}` : '')

export const teacherApi: TeacherApi = {
  listQuestions: () => call('GET', 'questions'),
  saveQuestion: ({ id, draft }) =>
    id ? call('PUT', questionPath(id), draft) : call('POST', 'questions', draft),
  deleteQuestion: ({ id }) => call('DELETE', questionPath(id)).then(() => ({ id })),
  restoreQuestions: () => postImport('imports/built-in'),
  exportQuestions: () => download('questions'),
  previewFile: async (file) => ({ ...(await upload<Preview>('imports/preview', file)), fileName: file.name }),
  importQuestions: (body) => postImport('imports', body),
  listUsers: () => call('GET', 'users'),
  listAddresses: () => call('GET', 'addresses'),
  readNames: (source) => upload('classes/preview', new Blob([source])),
  createClass: (body) => call('POST', 'classes', body),
  resetPassword: ({ id }) => call('POST', `users/${id}/password`),
  removeUser: ({ id }) => call('DELETE', `users/${id}`),
  fetchReport: (className) => call('GET', `report${classQuery(className)}`),
  exportReport: (className) => download('report', classQuery(className)),
  clearScores: () => call('DELETE', 'scores'),
}
