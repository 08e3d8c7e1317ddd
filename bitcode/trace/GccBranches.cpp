#include "GccBranches.h"

#include "System.h"
#include <algorithm>
#include <filesystem>
#include <utility>

namespace {

/// A line such as `# 12 "file.h" 1 3`.
struct Marker {
  explicit Marker(std::string_view line) {
    const size_t open = line.find('"'), close = line.rfind('"');
    if (!line.starts_with("# ") || open == close || !isdigit(line[2]))
      return;
    file = line.substr(open, close - open + 1);
    const std::string_view flags = line.substr(close + 1);
    enters = flags.starts_with(" 1"), returns = flags.starts_with(" 2");
    isSystem = flags.find(" 3") != flags.npos;
    number = atoi(line.data() + 2);
  }
  /// With its quotes. It is empty for any other line.
  std::string file;
  int number = 0;
  bool enters = false, returns = false, isSystem = false;
};

const Words identity = {"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__", "__clang__"};

class Splicer {
public:
  std::string splice(std::string_view text) {
    for (const std::string &line : split(text, '\n')) {
      if (const Marker marker(line); !marker.file.empty())
        follow(marker);
      else if (systemDepth > 0)
        continue;
      else if (!isReal())
        notePredefined(line);
      else
        add(line);
    }
    flush();
    return source;
  }

private:
  void follow(const Marker &marker) {
    if (systemDepth > 0 && (systemDepth += marker.enters - marker.returns) > 0)
      return;
    if (marker.enters && marker.isSystem) {
      include(pending.empty() ? "#include " + marker.file : pending);
      systemDepth = 1;
    } else if (marker.enters) {
      own.push_back(marker.file.substr(1, marker.file.size() - 2));
    } else if (!marker.returns && marker.file == file && !pending.empty()) {
      // gcc restates the place between a directive and the file that it enters.
      number = marker.number;
      return;
    } else {
      flush();
    }
    pending.clear();
    file = marker.file, number = marker.number;
    if (systemDepth == 0 && isReal())
      source += (std::exchange(hasBegun, true) ? "" : asGcc()) + place();
  }

  /// gcc's own macros and those of the command line come in files whose names are in brackets.
  bool isReal() const { return !file.starts_with("\"<") || file == "\"<stdin>\""; }

  /// It has no flags, since clang refuses to leave a file that it has not seen entered.
  std::string place() const { return "# " + std::to_string(number) + " " + file + "\n"; }

  void notePredefined(const std::string &line) {
    for (const std::string &name : identity)
      if (line.starts_with("#define " + name + " "))
        gccIdentity += line + "\n";
  }

  void add(const std::string &line) {
    flush();
    number++;
    if (line.starts_with("#include ") || line.starts_with("#include_next "))
      pending = line;
    else
      source += line + "\n";
  }

  /// gcc entered no file for this directive, having read it before. clang may not have.
  void flush() {
    if (pending.empty())
      return;
    const size_t start = pending.find_first_of("\"<") + 1;
    const std::string name =
        std::filesystem::path(pending.substr(start, pending.find_first_of("\">", start) - start))
            .filename();
    const bool isOwn = std::any_of(own.begin(), own.end(), [&](const std::string &each) {
      return std::filesystem::path(each).filename() == name;
    });
    if (!isOwn)
      include(pending);
    source += place();
    pending.clear();
  }

  void include(const std::string &directive) {
    if (hasBegun)
      for (const std::string &name : identity)
        source += "#pragma pop_macro(\"" + name + "\")\n";
    source += directive + "\n" + (hasBegun ? asGcc() : "");
  }

  /// The project's own code can also use these outside of any `#if`.
  std::string asGcc() const {
    std::string text;
    for (const std::string &name : identity)
      text += "#pragma push_macro(\"" + name + "\")\n#undef " + name + "\n";
    return text + gccIdentity;
  }

  std::string source, file, pending, gccIdentity;
  /// The project's headers that gcc has entered.
  Words own;
  int number = 0, systemDepth = 0;
  bool hasBegun = false;
};

} // namespace

std::string withGccBranches(std::string_view directivesOnly) {
  return Splicer().splice(directivesOnly);
}
