import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import { layersRule } from "./scripts/layers.js";

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: {
      globals: {
        process: "readonly",
        console: "readonly",
        URL: "readonly",
        AbortController: "readonly",
      },
    },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { xtc: { rules: { layers: layersRule } } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "xtc/layers": "error",
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/cli.ts", "src/cli/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[object.name='console'], MemberExpression[object.property.name=/^std(out|err)$/][object.object.name='process']",
          message: "Only src/cli prints. Return a result, or send an event of base/events.ts.",
        },
      ],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/base/process/child.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { name: "node:child_process", message: "Use execa, or base/process/child.ts." },
      ],
    },
  },
);
