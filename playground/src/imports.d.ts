// Files that the bundler turns into modules.

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "spirv-headers/*" {
  const grammar: import("./spirv/grammar").Grammar;
  export default grammar;
}
