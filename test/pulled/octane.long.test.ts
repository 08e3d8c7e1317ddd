import { test } from "vitest";
import { pullBuildAndVerify } from "./octane.js";

test("pull, build and verify work with the headers of 6.5.22", () => pullBuildAndVerify("late"));
