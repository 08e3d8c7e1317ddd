import { compareWithGlibc } from "./differential.js";

compareWithGlibc({ seed: 1, cases: 500 });
