#include "ClangCommand.h"

#include <algorithm>
#include <filesystem>
#include <fnmatch.h>
#include <unistd.h>

namespace {

/// The options that take a value, in three groups.
const Words forFiles = {"-o", "-MD", "-MMD", "-MF", "-MT", "-MQ", "-aux-info"};
const Words forClang = {"-D", "-U", "-I", "-iquote", "-include", "-imacros"};
const Words forGcc = {
    "-A",        "-auxbase",   "-auxbase-strip", "-dumpbase",          "-dumpbase-ext",
    "-dumpdir",  "-idirafter", "-imultiarch",    "-imultilib",         "-iprefix",
    "-isysroot", "-isystem",   "-iwithprefix",   "-iwithprefixbefore", "--param"};

const Words kept = {"-[DUIOfm]*", "-std=*", "-ansi", "-pthread", "-trigraphs", "-undef"};
/// These would write files, need run-time support of clang's, or mean another thing to it.
const Words unsuitable = {
    "-flto*",    "-f*fat-lto-objects", "-fprofile-*",   "-ftest-coverage", "-fdump-*",
    "-fplugin*", "-fdiagnostics-*",    "-fsanitize*",   "-ftime-*",        "-fstack-usage",
    "-fsave-*",  "-fmodules*",         "-fpreprocessed"};

bool matches(const Words &patterns, const std::string &flag) {
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string &pattern) {
    return !fnmatch(pattern.c_str(), flag.c_str(), 0);
  });
}

void append(Words &words, const Words &more) {
  words.insert(words.end(), more.begin(), more.end());
}

/// gcc is asked where it looks for headers. Only its intrinsics give way to clang's.
Words headerFlags(const GccCommand &gcc, const std::string &scratch) {
  Words question = gcc.withoutFiles();
  append(question, {"-E", "-v", "/dev/null", "-o", "/dev/null"});
  char locale[] = "LC_ALL=C";
  std::vector<char *> environment = {locale};
  for (char **each = environ; *each; ++each)
    environment.push_back(*each);
  environment.push_back(nullptr);
  run(question, {"/dev/null", scratch}, environment.data());

  Words own;
  for (const Words &option : gcc.options)
    if (option[0].starts_with("-I"))
      own.push_back(option.size() > 1 ? option[1] : option[0].substr(2));
  Words flags = {gcc.has("-nostdinc") && !gcc.has("-nostdinc++") ? "-nostdinc" : "-nostdlibinc"};
  bool isListed = false, isLate = false;
  for (const std::string &line : split(readFile(scratch), '\n')) {
    if (!line.starts_with(' ')) {
      isListed = line.starts_with("#include <...>");
    } else if (const std::string folder = line.substr(1); isListed && !contains(own, folder)) {
      isLate |= std::filesystem::exists(folder + "/stdfix.h");
      append(flags, {isLate ? "-idirafter" : "-isystem", folder});
    }
  }
  return flags;
}

} // namespace

GccCommand::GccCommand(const Words &words) : program(words[0]) {
  for (size_t at = 1; at < words.size(); ++at) {
    const std::string &word = words[at];
    const bool hasValue =
        contains(forFiles, word) || contains(forClang, word) || contains(forGcc, word);
    if (hasValue && at + 1 < words.size())
      options.push_back({word, words[++at]});
    else if (word.size() > 1 && (word[0] == '-' || word[0] == '@'))
      options.push_back({word});
    else
      source = word;
    if (word == "-o")
      output = words[at];
  }
}

Words GccCommand::withoutFiles() const {
  Words words = {program};
  for (const Words &option : options)
    if (!contains(forFiles, option[0]) && option[0] != "-MP")
      append(words, option);
  return words;
}

bool GccCommand::has(std::string_view prefix) const {
  return std::any_of(options.begin(), options.end(),
                     [&](const Words &option) { return option[0].starts_with(prefix); });
}

Words clangFlags(const GccCommand &gcc, const std::string &triple, const Settings &settings,
                 const std::string &scratch) {
  // The same stage as clang embeds: before optimisation. gcc has already judged the source.
  Words flags = {"-Wno-everything", "-Xclang", "-disable-llvm-passes"};
  // clang has its own name for this machine, and warns of a module that has another.
  if (!matches({"x86_64*-linux", "x86_64*-linux-gnu"}, triple))
    flags.push_back("--target=" + triple);
  if (settings.lineTables)
    flags.push_back("-gline-tables-only");
  for (const Words &option : gcc.options) {
    const std::string &flag = option[0];
    const bool isWanted =
        option.size() > 1 ? contains(forClang, flag) : flag[0] == '@' || matches(kept, flag);
    const std::string joined = option.size() > 1 ? flag + option[1] : flag;
    if (isWanted && !matches(unsuitable, flag) && !matches(settings.dropped, joined))
      append(flags, option);
  }
  append(flags, headerFlags(gcc, scratch));
  append(flags, settings.added);
  const std::string language = gcc.program.ends_with("plus") ? "c++" : "c";
  if (language == "c++")
    append(flags, classTestFlags);
  // These words of gcc's are in what it has read of glibc's headers.
  if (gcc.has("-fpreprocessed"))
    append(flags, {"-undef", "-D__malloc__(...)=", "-D_Float32=float", "-D_Float64=double",
                   "-D_Float32x=double", "-D_Float64x=long double", "-D_Float128=__float128"});
  append(flags, {"-x", language});
  return flags;
}

Words withoutForcedHeaders(Words flags) {
  for (auto flag = flags.begin(); flag != flags.end();)
    flag = *flag == "-include" ? flags.erase(flag, flag + 2) : flag + 1;
  return flags;
}

bool dropRejected(Words &flags, const std::string &messages) {
  const size_t before = flags.size();
  for (const std::string &line : split(messages, '\n')) {
    // The driver's errors have no place in a source.
    if (!line.starts_with("error: ") &&
        !(line.starts_with("clang") && line.find(": error: ") < line.find(' ')))
      continue;
    std::erase_if(flags, [&](const std::string &flag) {
      auto quotes = [&](const std::string &text) {
        return line.find('\'' + text + '\'') != line.npos;
      };
      const size_t value = flag.find('=') + 1;
      return matches({"-[fm]*"}, flag) && (quotes(flag) || (value && quotes(flag.substr(value))));
    });
  }
  return flags.size() < before;
}
