import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import { PROJECT_ROUTE, type ServedProject } from './served.ts'

/** The project as the command last read it. The browser connects again by itself if the command is restarted. */
export function useProject(): {
  project: ShallowRef<ServedProject | undefined>
  isConnected: ShallowRef<boolean>
} {
  const project = shallowRef<ServedProject>()
  const isConnected = shallowRef(true)
  const source = new EventSource(PROJECT_ROUTE)
  source.addEventListener('open', () => (isConnected.value = true))
  source.addEventListener('error', () => (isConnected.value = false))
  source.addEventListener('message', ({ data }: MessageEvent<string>) => {
    project.value = JSON.parse(data) as ServedProject
  })
  onScopeDispose(() => source.close())
  return { project, isConnected }
}
