import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import { PROJECT_ROUTE, type ServedProject } from './served.ts'

/** What the command is doing, as far as the page can tell. */
export type Link = 'watching' | 'reading' | 'disconnected'

/** The project as the command last read it. The browser connects again by itself if the command is restarted. */
export function useProject(): {
  project: ShallowRef<ServedProject | undefined>
  link: ShallowRef<Link>
} {
  const project = shallowRef<ServedProject>()
  const link = shallowRef<Link>('watching')
  const source = new EventSource(PROJECT_ROUTE)
  source.addEventListener('open', () => (link.value = 'watching'))
  source.addEventListener('error', () => (link.value = 'disconnected'))
  source.addEventListener('link', ({ data }: MessageEvent<Link>) => (link.value = data))
  source.addEventListener('message', ({ data }: MessageEvent<string>) => {
    project.value = JSON.parse(data) as ServedProject
  })
  onScopeDispose(() => source.close())
  return { project, link }
}
