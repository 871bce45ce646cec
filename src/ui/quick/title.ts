import { onMounted, onUnmounted } from 'vue'

let owner: object | undefined

/** Names the page after a game, while the calling component is mounted. */
export function useTitle(title: string): void {
  const token = {}
  onMounted(() => {
    owner = token
    document.title = `${title} · ${__ABOUT__.name}`
  })
  onUnmounted(() => owner === token && (document.title = __ABOUT__.name))
}
