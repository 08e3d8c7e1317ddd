# Enough of LLVM's lit configuration for the tests of FileCheck and llvm-cxxfilt, which are on PATH.
import os
import sys

import lit.formats

config.name = "LLVM"
config.test_format = lit.formats.ShTest()
config.suffixes = [".test", ".txt"]
config.excludes = ["Inputs"]
config.environment = dict(os.environ)
config.target_triple = config.host_triple = os.environ["host_alias"]
config.substitutions.append(("%python", sys.executable))
