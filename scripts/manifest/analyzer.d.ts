// The analyser ships types for its plugins' hooks, but none for its plugin for Lit.

declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): unknown[];
}
