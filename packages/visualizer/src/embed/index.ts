import { createApp, h, shallowRef } from 'vue'
import type { Host } from '../host.ts'
import type { Visualizer, VisualizerOptions } from '../options.ts'
import { createRecorder, type Recorder } from '../recorder/recorder.ts'
import { downloadRecording, recordingText } from '../saved/save.ts'
import { runtimeSources } from '../source/runtime.ts'
import { findPlugin } from '../vite/link.ts'
import { createIsland } from './island.ts'
import { createWorkerLayout } from './workerLayout.ts'
import EmbeddedPanel from './EmbeddedPanel.vue'

const doNothing = (): void => undefined
const refuse = (): Promise<string> => Promise.reject(new Error('Nothing is recorded where there is no page.'))

const WITHOUT_A_PAGE: Visualizer = {
  inspect: doNothing,
  open: doNothing,
  close: doNothing,
  getRecording: refuse,
  save: refuse,
  destroy: doNothing,
}

/** The entry point of the package in a page. It shows a live statechart of every actor that it inspects. */
export function createVisualizer({
  container,
  open = true,
  ticks,
  pure,
  mask,
  recording,
}: VisualizerOptions = {}): Visualizer {
  if (typeof document === 'undefined') return WITHOUT_A_PAGE
  if (container && container.nodeType !== Node.ELEMENT_NODE)
    throw new TypeError('The container of createVisualizer must be an element.')

  let recorder: Recorder | undefined = createRecorder({ ticks })
  const layout = createWorkerLayout()
  const host: Host = {
    isPure: pure,
    mask,
    layOut: () => layout.layOut,
    laysOutAnyChart: true,
    loadSources: (machine) => Promise.resolve(runtimeSources(machine)),
    ...findPlugin()?.host,
  }
  const isOpen = shallowRef(open)
  const island = createIsland(container ?? undefined)
  const props = { recorder, host, isDocked: !container, onToggle: () => (isOpen.value = !isOpen.value) }
  const app = createApp(() => h(EmbeddedPanel, { ...props, firstFile: recording, isOpen: isOpen.value }))
  void island.ready.then(() => recorder && app.mount(island.root))

  const visualizer: Visualizer = {
    inspect: (inspected) => recorder?.inspect(inspected),
    open: () => void (isOpen.value = true),
    close: () => void (isOpen.value = false),
    getRecording: () => recordingText(props.recorder, host),
    save: (name) => downloadRecording(props.recorder, host, name),
    destroy() {
      recorder = undefined
      if (island.root.hasChildNodes()) app.unmount()
      island.remove()
      layout.stop()
    },
  }
  return findPlugin()?.adopt(visualizer) ?? visualizer
}
