#include "GccStep.h"

#include "ClangCommand.h"
#include "GccBranches.h"
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <unistd.h>

namespace fs = std::filesystem;

namespace {

/// Lines of assembly. Every byte is escaped, so that a script that greps them finds no word.
Words sectionOf(const std::string &name, const std::string &bytes, const std::string &triple) {
  const bool isCoff = triple.find("mingw") != triple.npos || triple.find("cygwin") != triple.npos;
  Words lines = {".section " + name + (isCoff ? ",\"dr\"" : ",\"\"")};
  constexpr size_t perLine = 256;
  for (size_t at = 0; at < bytes.size(); at += perLine) {
    std::string &line = lines.emplace_back(".ascii \"");
    for (unsigned char byte : bytes.substr(at, perLine))
      line += {'\\', char('0' + (byte >> 6)), char('0' + (byte >> 3 & 7)), char('0' + (byte & 7))};
    line += '"';
  }
  lines.push_back(".text");
  return lines;
}

class Step {
public:
  Step(const Words &command, const Settings &settings)
      : command(command), gcc(command), settings(settings),
        folder(settings.folder + "/" + std::to_string(getpid())), messages(folder + "/messages"),
        bitcode(folder + "/module.bc") {
    fs::create_directories(folder);
  }
  ~Step() { fs::remove_all(folder); }

  int run() {
    if (gcc.source == "-" || gcc.source == "/dev/stdin") {
      input = folder + "/input";
      std::ofstream(input) << std::cin.rdbuf();
    }
    const int status = ::run(command, {input, ""});
    const bool hasOutput = gcc.output == "-" || fs::is_regular_file(gcc.output);
    if (status != 0 || !hasOutput || gcc.has("--output-pch"))
      return status;
    const char *driver = getenv("COLLECT_GCC");
    if (::run({driver ? driver : "gcc", "-dumpmachine"}, {"/dev/null", messages}) == 0)
      triple = firstLineWith("");
    // With -save-temps, one launch preprocesses and the next compiles. The first has the flags.
    if (contains(command, "-E"))
      compile() ? fs::rename(bitcode, noteOf(gcc.output)) : void(fs::remove(noteOf(gcc.output)));
    else if (gcc.has("-fpreprocessed") && fs::exists(noteOf(gcc.source)))
      add(sectionOf(".llvmbc", readFile(noteOf(gcc.source)), triple));
    else
      add(bitcodeSection());
    return status;
  }

private:
  /// Where the bitcode of a preprocessed file waits.
  std::string noteOf(const std::string &file) const {
    return settings.folder + "/" +
           std::to_string(fs::hash_value(fs::absolute(file).lexically_normal())) + ".bc";
  }

  Words bitcodeSection() {
    if (compile())
      return sectionOf(".llvmbc", readFile(bitcode), triple);
    const std::string reason = "clang cannot compile it: " + firstLineWith("error: ");
    settings.reportMissing(gcc.source, reason);
    return sectionOf(".xtcmiss", gcc.source + '\0' + reason + '\0', triple);
  }

  /// Where gcc's branches are beyond clang, its own will do. `info` then reports what differs.
  bool compile() {
    Words flags = clangFlags(gcc, triple, settings, messages);
    const std::string spliced = folder + "/spliced";
    Words expand = gcc.withoutFiles();
    expand.insert(expand.end(), {"-E", "-fdirectives-only", "-dI", "-w", "-Wno-unused-macros",
                                 gcc.source, "-o", spliced});
    if (!gcc.has("-fpreprocessed") && ::run(expand, {input, messages}) == 0) {
      const std::string source = withGccBranches(readFile(spliced));
      std::ofstream(spliced) << source;
      Words own = withoutForcedHeaders(flags);
      if (input.empty())
        own.insert(own.end(), {"-Xclang", "-remap-file", "-Xclang", gcc.source + ";" + spliced});
      if (gcc.source.find(';') == gcc.source.npos && runClang(own, input.empty() ? "" : spliced))
        return true;
    }
    return runClang(flags, input);
  }

  bool runClang(Words flags, const std::string &stdinFile) const {
    do {
      Words clang = {settings.clang, "-c", "-emit-llvm", "-o", bitcode};
      clang.insert(clang.end(), flags.begin(), flags.end());
      clang.push_back(gcc.source);
      if (::run(clang, {stdinFile, messages}) == 0)
        return true;
    } while (dropRejected(flags, readFile(messages)));
    return false;
  }

  std::string firstLineWith(const std::string &text) const {
    for (const std::string &line : split(readFile(messages), '\n'))
      if (line.find(text) != line.npos)
        return line;
    return settings.clang + " failed";
  }

  void add(const Words &section) {
    if (gcc.has("-flto") && gcc.output != "-")
      addForLto(section);
    std::string text;
    for (const std::string &line : section)
      text += "\t" + line + "\n";
    if (gcc.output == "-")
      std::cout << text << std::flush;
    else if (!appendFile(gcc.output, text))
      settings.reportMissing(gcc.source, "cannot write to " + gcc.output);
  }

  /// A link with LTO drops an object's sections, but keeps the asm statements of its source.
  /// So gcc compiles it again, silently, with one more.
  void addForLto(const Words &section) {
    const std::string header = folder + "/section.h", assembly = folder + "/again.s";
    std::string text = "__asm__(\n";
    for (const std::string &line : section) {
      text += '"';
      for (char each : line)
        text += each == '\\' || each == '"' ? std::string{'\\', each} : std::string{each};
      text += "\\n\"\n";
    }
    text += ");\n";
    Words again = gcc.withoutFiles();
    // A preprocessed source includes nothing, so there the statement goes at the end of a copy.
    if (gcc.has("-fpreprocessed")) {
      appendFile(header,
                 readFile(input.empty() ? gcc.source : input) + "\n# 1 \"<xtc>\" 3\n" + text);
      again.push_back(header);
    } else {
      appendFile(header, "#pragma GCC system_header\n" + text);
      again.insert(again.end(), {"-include", header, gcc.source});
    }
    again.insert(again.end(), {"-w", "-o", assembly});
    if (::run(again, {input, messages}) == 0)
      std::ofstream(gcc.output) << readFile(assembly);
    else
      settings.reportMissing(gcc.source,
                             "its object has bitcode, but a link with LTO will drop it");
  }

  const Words &command;
  const GccCommand gcc;
  const Settings &settings;
  const std::string folder, messages, bitcode;
  /// A copy of standard input, if that is the source.
  std::string input;
  std::string triple;
};

} // namespace

int runGccStep(const Words &command, const Settings &settings) {
  return Step(command, settings).run();
}
