import { test } from "vitest";
import { pullBuildAndVerify } from "./octane.js";

test("pull, build and verify work with the headers of an early 6.5", () =>
  pullBuildAndVerify("early"));
