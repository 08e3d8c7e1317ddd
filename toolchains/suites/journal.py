"""libc++'s test format, but each result is saved as it arrives, so that a run can be resumed."""

import json
import shutil
import time

import libcxx.test.format
import lit.Test

KEPT_CHARACTERS = 8000


class JournalledTest(libcxx.test.format.CxxStandardLibraryTest):
    def execute(self, test, lit_config):
        start = time.monotonic()
        result = super().execute(test, lit_config)
        if isinstance(result, tuple):
            result = lit.Test.Result(*result)
        code = result.code.name
        if code in ("PASS", "FAIL") and test.isExpectedToFail():
            code = "X" + code
        entry = {
            "name": "/".join((test.suite.name, *test.path_in_suite)),
            "code": code,
            "seconds": round(time.monotonic() - start, 2),
            "output": _shorten(result.output) if code in ("FAIL", "UNRESOLVED") else "",
        }
        # One write to a file that is open for appending, so that workers cannot mix their lines.
        with open(lit_config.params["journal"], "ab", buffering=0) as journal:
            journal.write(("\n" + json.dumps(entry)).encode())
        shutil.rmtree(libcxx.test.format._getTempPaths(test)[0], ignore_errors=True)
        return result


def _shorten(text):
    half = KEPT_CHARACTERS // 2
    return text if len(text) <= KEPT_CHARACTERS else text[:half] + "\n...\n" + text[-half:]
