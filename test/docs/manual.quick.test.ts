import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { symptoms } from "../../scripts/symptoms.js";
import { repository } from "../support/xtc.js";

const read = (file) => readFileSync(path.resolve(repository, file), "utf8");
const pages = readdirSync(path.join(repository, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const prose = (file) => read(file).replace(/^```.*?^```/gms, "");

const anchorsOf = (file) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("docs/symptoms.md is what `npm run generate` writes", () => {
  expect(read("docs/symptoms.md")).toBe(symptoms);
});

test("the README leads to every page", () => {
  expect(pages.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test.each(["README.md", "CHANGELOG.md", ...pages])("every link of %s leads somewhere", (page) => {
  const links = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, name, anchor]) => {
    const file = path.join(repository, name ? path.join(path.dirname(page), name) : page);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the files that the architecture's page names exist", () => {
  const names = [...read("docs/architecture.md").matchAll(/`([\w/-]+\/[\w-]+\.ts)`/g)];
  expect(names.length).toBeGreaterThan(10);
  const absent = names.filter(([, name]) => !existsSync(path.join(repository, "src", name)));
  expect(absent.map(([, name]) => name)).toEqual([]);
});
