#include "Adjust.h"

#include "Program.h"
#include <algorithm>
#include <filesystem>
#include <thread>
#include <unistd.h>

namespace {

const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");

void restart(const Launch &launch, const Settings &settings, const std::string &other = "") {
  if (!launch.restart(other))
    settings.reportMissing(launch.program(), "only the launches of 64-bit programs can be changed");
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
  flags.push_back("--end-no-unused-arguments");
  arguments.insert(arguments.begin() + 1, flags.begin(), flags.end());
  restart(launch, settings);
}

void adjustGcc(Launch &launch, const Settings &settings) {
  for (const char *flag : {"-E", "-fsyntax-only", "--version", "--help"})
    if (contains(launch.arguments, flag))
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
