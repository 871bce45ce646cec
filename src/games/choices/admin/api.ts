import {
  FILE_LIMIT_BYTES,
  PARTS_HEADER,
  type Credentials,
  type LastImport,
  type Preview,
  type SetList,
} from '#machines/choices/classroom.ts'
import { RequestError } from '#machines/choices/failure.ts'
import type { Labels } from '#machines/choices/labels.ts'
import type { Corrections } from '#machines/choices/reading.ts'
import type { StoredQuestion } from '#machines/choices/rules/question.ts'
import type { TeacherApi } from '#machines/choices/teacher/provide.ts'
import type { SetChange } from '#machines/choices/teacher/sets.ts'
import type { Export } from '#machines/choices/teacher/status.ts'
import { saveFile } from '#ui/download.ts'
import { request, requestJson } from '../api.ts'

/** A teacher's request may import thousands of questions, or hash a whole class's passwords. */
const timeout = 120_000

/** This sets the keys of this page's requests apart from those of any other. */
const PAGE_KEY = crypto.getRandomValues(new Uint32Array(4)).join('-')

const call = <Body>(method: string, path: string, body?: object, requestKey?: string): Promise<Body> =>
  requestJson(method, path, body, { timeout, requestKey: requestKey && `${PAGE_KEY}-${requestKey}` })

type Query = Corrections & Labels & { set?: string; part?: number; basedOn?: string; count?: number }

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  return given.length > 0
    ? `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`
    : path
}

/** The size is checked here because the server hangs up on a large upload before the browser can read why. */
async function upload<Body>(path: string, source: Blob | string, query: Query): Promise<Body> {
  const file = new Blob([source])
  if (file.size > FILE_LIMIT_BYTES)
    throw new RequestError({ code: 'uploadTooLarge', megabytes: FILE_LIMIT_BYTES / 1e6 })
  return call('POST', withQuery(path, query), file)
}

async function download(name: string, query: Query): Promise<Export> {
  const file = `${name}.csv`
  const fetchPart = (part?: number): Promise<Response> =>
    request('GET', withQuery(file, { ...query, part }), undefined, { timeout })
  const first = await fetchPart()
  const parts = Number(first.headers.get(PARTS_HEADER) ?? 1)
  saveFile(file, await first.blob())
  for (let part = 2; part <= parts; part++)
    saveFile(`${name}-${part}.csv`, await (await fetchPart(part)).blob())
  return { file, parts }
}

const postImport = async (path: string, body?: object, requestKey?: string): Promise<number> =>
  (await call<{ imported: number }>('POST', path, body, requestKey)).imported

const questionPath = (id: string): string => `questions/${encodeURIComponent(id)}`
const listSets = (): Promise<SetList> => call('GET', 'sets')

function changeSets(change: SetChange): Promise<void> {
  if (change.kind === 'choose')
    return call('PUT', 'classes/sets', { ...change.choice, basedOn: change.basedOn })
  const { id, name, count } = change.set
  return change.kind === 'rename'
    ? call('PUT', `sets/${id}`, { name: change.name, basedOn: name })
    : call('DELETE', withQuery(`sets/${id}`, { count }))
}

export const teacherApi: TeacherApi = {
  listQuestions: async () => ({
    questions: await call<StoredQuestion[]>('GET', 'questions'),
    sets: (await listSets()).sets,
  }),
  saveQuestion: ({ replaced, draft, requestKey }) =>
    replaced
      ? call('PUT', questionPath(replaced.id), { ...draft, basedOn: replaced.version }, requestKey)
      : call('POST', 'questions', draft, requestKey),
  deleteQuestion: ({ id, version }) =>
    call('DELETE', withQuery(questionPath(id), { basedOn: version })).then(() => ({ id })),
  restoreQuestions: () => postImport('imports/built-in'),
  exportQuestions: (set) => download('questions', { set: set || undefined }),
  previewFile: async ({ file, corrections, set }) => ({
    ...(await upload<Preview>('imports/preview', file ?? '', { ...corrections, set })),
    sets: (await listSets()).sets,
  }),
  importQuestions: ({ questions, target, requestKey }) =>
    postImport('imports', { questions, ...target }, requestKey),
  findLastImport: async () => ({
    lastImport: await call<LastImport | null>('GET', 'imports/last'),
    sets: (await listSets()).sets,
  }),
  undoImport: (id) => call('DELETE', `imports/last?id=${id}`),
  listSets,
  changeSets,
  saveUser: ({ user, username, className, classExists, password }) =>
    user
      ? call('PUT', `users/${user.id}`, { username, className, classExists, basedOn: user })
      : call('POST', 'users', { username, password, role: 'teacher' }),
  renameClass: (renaming) => call('PUT', 'classes/name', renaming),
  listUsers: () => call('GET', 'users'),
  listAddresses: () => call('GET', 'addresses'),
  readNames: ({ source, corrections, labels }) =>
    upload('classes/preview', source, { ...corrections, ...labels }),
  createClass: ({ requestKey, ...body }) => call('POST', 'classes', body, requestKey),
  resetPassword: async ({ id, className }) => ({
    ...(await call<Credentials>('POST', `users/${id}/password`)),
    className,
  }),
  removeUser: ({ id, className }) => call('DELETE', withQuery(`users/${id}`, { class: className })),
  fetchReport: (className) => call('GET', withQuery('report', { class: className || undefined })),
  exportReport: (className) => download('report', { class: className || undefined }),
  clearScores: () => call('DELETE', 'scores'),
}
