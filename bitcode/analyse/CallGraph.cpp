#include "CallGraph.h"

#include "Callees.h"
#include "Library.h"
#include "Summary.h"
#include "Text.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace {

class Writer {
public:
  Writer(ArrayRef<Part> parts, json::OStream &json) : json(json) {
    summarise(distinctPieces(parts), program);
    for (const Part &part : parts)
      for (const std::string &symbol : concat<const std::string>(part.functions, part.exports))
        homes.try_emplace(symbol, &part);
    const auto main = program.routineIndices.find("main");
    const bool hasMain =
        main != program.routineIndices.end() && program.routines[main->second].isDefined;
    candidates = findCallees(program, !hasMain);
  }

  void write() {
    json.object([&] {
      json.attributeArray("calls", [&] { writeCalls(); });
      json.attributeArray("indirect", [&] { writeUnnamed(true); });
      json.attributeArray("callbacks", [&] { writeUnnamed(false); });
      json.attributeArray("sets", [&] { writeSets(); });
      json.attributeArray("roots", [&] {
        for (const unsigned root : program.roots)
          json.value(indexOf(root));
      });
      json.attributeArray("variables", [&] { writeVariables(); });
      json.attributeArray("functions", [&] { writeFunctions(); });
      json.attributeArray("files", [&] {
        for (const std::string &file : program.files)
          json.value(text(file));
      });
    });
  }

private:
  unsigned indexOf(unsigned routine) const { return program.routines[routine].same; }

  void writeSite(unsigned caller, size_t target, Place place) {
    json.array([&] {
      for (const int64_t number :
           {int64_t(caller), int64_t(target), int64_t(place.file), int64_t(place.line)})
        json.value(number);
    });
  }

  void writeCalls() {
    for (const Site &site : program.sites)
      if (site.callee >= 0)
        writeSite(site.caller, indexOf(site.callee), site.place);
  }

  void writeUnnamed(bool isIndirect) {
    for (const auto &[site, found] : zip(program.sites, candidates))
      if (isIndirect ? site.callee < 0 : site.callee >= 0 && !found.functions.empty())
        writeSite(site.caller, sets.try_emplace(found, sets.size()).first->second, site.place);
  }

  void writeSets() {
    static constexpr const char *names[] = {"traced", "flow", "class", "type"};
    std::vector<const Candidates *> inOrder(sets.size());
    for (const auto &[found, index] : sets)
      inOrder[index] = &found;
    for (const Candidates *found : inOrder) {
      FunctionSet distinct;
      json::Array targets;
      for (const unsigned function : found->functions)
        if (distinct.test_and_set(indexOf(function)))
          targets.push_back(indexOf(function));
      json.value(json::Object{{"evidence", names[int(found->evidence)]},
                              {"isOpen", found->isOpen},
                              {"ofType", found->ofType},
                              {"targets", std::move(targets)}});
    }
  }

  void writeVariables() {
    for (const auto &[symbol, variable] : program.variables) {
      if (variable.isDefined || !variable.isNeeded)
        continue;
      json.object([&, symbol = symbol, &variable = variable] {
        json.attribute("symbol", text(symbol));
        json.attribute("name", text(demangle(symbol)));
        json.attributeArray("uses", [&] {
          for (const auto &[user, place] : variable.uses)
            writeSite(user, 0, place);
        });
      });
    }
  }

  void writeFunctions() {
    for (const auto &[index, routine] : enumerate(program.routines)) {
      json::Object entry{
          {"symbol", text(routine.symbol)}, {"name", text(demangle(routine.symbol))},
          {"isDefined", routine.isDefined}, {"isNeeded", routine.isNeeded},
          {"isLocal", routine.isLocal},     {"isAddressTaken", routine.isAddressTaken},
          {"size", routine.size},           {"file", routine.place.file},
          {"line", routine.place.line}};
      if (routine.same != index)
        entry["aliasOf"] = routine.same;
      if (!routine.isDefined) {
        entry["isStandard"] = calledArgumentsOf(routine.symbol).has_value();
        // On 32-bit Windows a symbol of C has an underscore before it.
        for (const std::string &symbol : {routine.symbol, "_" + routine.symbol})
          if (const auto home = homes.find(symbol); home != homes.end())
            entry.try_emplace("home", text(home->second->file));
      }
      json.value(std::move(entry));
    }
  }

  json::OStream &json;
  Program program;
  std::vector<Candidates> candidates;
  /// The first part whose machine code has each symbol.
  StringMap<const Part *> homes;
  std::map<Candidates, size_t> sets;
};

} // namespace

void writeCallGraph(ArrayRef<Part> parts, json::OStream &json) { Writer(parts, json).write(); }
