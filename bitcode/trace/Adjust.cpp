#include "Adjust.h"

#include "ClangCommand.h"
#include "Program.h"
#include <algorithm>
#include <filesystem>
#include <fnmatch.h>
#include <thread>
#include <unistd.h>

namespace {

const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");

void restart(const Launch &launch, const Settings &settings, const std::string &other = "") {
  if (!launch.restart(other))
    settings.reportMissing(launch.program(), "only the launches of 64-bit programs can be changed");
}

/// The tests would change the machine code, so the plugin takes them out once the bitcode has been
/// embedded. Only a clang of xtc's own LLVM can load it. With LTO the build may want them itself.
bool takesClassTests(const Launch &launch, const Settings &settings, const std::string &plugin) {
  const std::filesystem::path clang = launch.program();
  std::error_code absent;
  const bool isOurs =
      std::filesystem::equivalent(clang, settings.clang, absent) ||
      std::filesystem::exists(clang.parent_path() / "../share/xtc/manifest.json", absent);
  auto has = [&](std::initializer_list<const char *> patterns) {
    return std::any_of(
        launch.arguments.begin(), launch.arguments.end(), [&](const std::string &word) {
          return std::any_of(patterns.begin(), patterns.end(),
                             [&](const char *each) { return !fnmatch(each, word.c_str(), 0); });
        });
  };
  return isOurs && has({"*++*", "*.cc", "*.cpp", "*.cxx", "*.C"}) &&
         !has({"-flto*", "-fsanitize=*cfi*", "-save-temps*", "-emit-llvm", "*-disable-llvm-passes",
               "*pch*", "*-header", "*.h", "*.hpp", "@*"}) &&
         !access((launch.procFile("root") + plugin).c_str(), R_OK);
}

/// The flags go first, so that the build's own -g has the last word. clang alone knows whether the
/// command compiles anything, and is told not to mind them if it does not.
void adjustClang(Launch &launch, const Settings &settings) {
  Words &arguments = launch.arguments;
  if (arguments.size() < 2 || arguments[1].starts_with("-cc1") || contains(arguments, "-###"))
    return;
  Words flags = {"--start-no-unused-arguments", "-Xclang", "-fembed-bitcode=bitcode"};
  if (settings.lineTables)
    flags.push_back("-gline-tables-only");
  if (const std::string plugin = self.parent_path() / "xtc-class-tests.so";
      takesClassTests(launch, settings, plugin)) {
    flags.insert(flags.end(), classTestFlags.begin(), classTestFlags.end());
    flags.push_back("-fpass-plugin=" + plugin);
  }
  flags.push_back("--end-no-unused-arguments");
  arguments.insert(arguments.begin() + 1, flags.begin(), flags.end());
  restart(launch, settings);
}

void adjustGcc(Launch &launch, const Settings &settings) {
  for (const char *flag : {"-fsyntax-only", "--version", "--help"})
    if (contains(launch.arguments, flag))
      return;
  // The driver gives this option to the launch that preprocesses for -save-temps.
  if (contains(launch.arguments, "-E") && !contains(launch.arguments, "-fpch-preprocess"))
    return;
  for (const std::string &file : {self.string(), settings.folder})
    if (access((launch.procFile("root") + file).c_str(), R_OK))
      return settings.reportMissing(launch.program(), "it runs in a sandbox that hides " + file);
  launch.arguments[0] = launch.program();
  launch.arguments.insert(launch.arguments.begin(), {self, "gcc-step", settings.folder});
  restart(launch, settings, self);
}

/// Cargo turns off what rustc would do by itself.
void adjustRustc(Launch &launch, const Settings &settings) {
  const auto flag = std::find(launch.arguments.begin(), launch.arguments.end(), "embed-bitcode=no");
  if (flag == launch.arguments.end())
    return;
  *flag = "embed-bitcode=yes";
  restart(launch, settings);
}

void setVariable(Launch &launch, const Settings &settings, const std::string &name,
                 const std::string &value) {
  // The restarted program comes here again.
  if (contains(launch.environment, name + "=" + value))
    return;
  std::erase_if(launch.environment, [&](auto &each) { return each.starts_with(name + "="); });
  launch.environment.push_back(name + "=" + value);
  restart(launch, settings);
}

/// See GoldPlugin.cpp. A sandbox may hide the library, and the loader would complain of that.
void adjustBinutils(Launch &launch, const Settings &settings) {
  const std::string library = self.parent_path() / "xtc-gold-plugin.so";
  if (!access((launch.procFile("root") + library).c_str(), R_OK))
    setVariable(launch, settings, "LD_AUDIT", library);
}

} // namespace

bool adjust(Launch launch, const Settings &settings) {
  switch (programOf(launch)) {
  case Program::Other:
    return true;
  case Program::Clang:
    adjustClang(launch, settings);
    return false;
  case Program::OldClang:
    settings.reportMissing(launch.program(), "it is older than clang 14");
    return false;
  case Program::GccProper:
    adjustGcc(launch, settings);
    return false;
  case Program::Binutils:
    adjustBinutils(launch, settings);
    return true;
  case Program::Rustc:
    adjustRustc(launch, settings);
    return true;
  case Program::Ccache:
    // It would hand out objects without bitcode, and keep ours for builds that want none.
    setVariable(launch, settings, "CCACHE_DISABLE", "1");
    return true;
  case Program::Distcc:
    setVariable(launch, settings, "DISTCC_HOSTS",
                "localhost/" + std::to_string(std::thread::hardware_concurrency()));
    return true;
  case Program::Tracer:
    return false;
  }
  return true;
}
