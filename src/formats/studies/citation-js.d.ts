declare module "@citation-js/core" {
  export const plugins: { input: { data(input: unknown, format: string): unknown } };
}
declare module "@citation-js/plugin-bibtex";
