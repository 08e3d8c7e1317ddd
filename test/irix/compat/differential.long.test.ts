import { compareWithGlibc } from "./differential.js";

compareWithGlibc({ seed: 2, cases: 50_000 });
