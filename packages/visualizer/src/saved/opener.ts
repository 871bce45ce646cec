import type { InjectionKey } from 'vue'

/** Shows a recording's file in the panel. Only a host that can lay out any chart provides it. */
export const OPEN_RECORDING: InjectionKey<(file: File) => void> = Symbol('open recording')
