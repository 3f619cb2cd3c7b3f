// A page's entry point imports its styles, which esbuild gathers into one file.
declare module '*.css';
