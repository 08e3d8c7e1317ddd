#include "Callees.h"

#include "Library.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace {

/// A call to a function without a prototype has a type of its own, so the arguments are compared.
bool fits(StringRef function, StringRef call) {
  return function.consume_back(".") ? call.starts_with(function) : call == function;
}

/// A call through a cast works if each parameter finds an argument in its own kind of register.
bool fitsLoosely(StringRef function, StringRef call) {
  function.consume_back(".");
  auto isReal = [](char letter) { return letter == 'f' || letter == 'd'; };
  return function.size() <= call.size() &&
         all_of(zip(function.substr(1), call.substr(1)),
                [&](auto pair) { return isReal(std::get<0>(pair)) == isReal(std::get<1>(pair)); });
}

/// Of those, the casts that programs are full of: other types for the same parameters, and a
/// procedure that ignores its last arguments.
bool fitsNearly(StringRef function, StringRef call) {
  return fits(function, call) ||
         (fitsLoosely(function, call) && (function.size() == call.size() || call.front() == 'v'));
}

class Solver {
public:
  Solver(Program &program, bool hasOtherCallers)
      : program(program), flow(program.flow), routines(program.routines),
        bound(program.sites.size()) {
    for (const auto &[index, routine] : enumerate(routines)) {
      if (routine.isAddressTaken)
        taken.set(index);
      if (hasOtherCallers && !routine.isLocal && routine.isDefined)
        for (const Flow::Node parameter : routine.parameters)
          if (parameter)
            flow.addMarks(parameter, FromCaller);
    }
    for (const VirtualTable &table : program.tables)
      for (const int function : table.slots)
        if (function >= 0) {
          virtuals.set(function);
          if (hasOutsideBase(table.typeInfo))
            overriders.set(function);
        }
    for (unsigned index = 0; index < routines.size(); ++index)
      connectResult(index);
    for (const auto &[index, site] : enumerate(program.sites))
      if (site.callee >= 0)
        bind(index, site.callee);
  }

  std::vector<Candidates> solve() {
    std::vector<Candidates> all(program.sites.size());
    // Each call that is resolved passes its arguments on, which may resolve others.
    for (bool isGrowing = true; isGrowing;) {
      flow.solve();
      isGrowing = false;
      reached.clear();
      for (const auto &[index, site] : enumerate(program.sites)) {
        const FunctionSet found = site.callee < 0 ? targetsOf(site, all[index]) : callbacksOf(site);
        reached |= found;
        all[index].functions.clear();
        for (const unsigned function : found) {
          all[index].functions.push_back(function);
          isGrowing |= site.callee < 0 ? bind(index, function) : handOver(function);
        }
      }
      isGrowing = isGrowing || findStrays();
    }
    return all;
  }

private:
  const Routine &routineAt(unsigned index) const { return routines[routines[index].same]; }
  bool isOutside(unsigned index) const { return !routineAt(index).isDefined; }

  bool hasOutsideBase(StringRef typeInfo) const {
    const auto entry = program.bases.find(typeInfo);
    if (entry == program.bases.end())
      return !typeInfo.empty();
    return any_of(entry->second, [&](StringRef base) { return hasOutsideBase(base); });
  }

  void connectResult(unsigned index) {
    const Routine &routine = routines[index];
    if (!routine.result)
      return;
    if (routine.same != index)
      flow.connect(program.resultOf(routine.same), routine.result);
    else if (isLookup(routine.symbol))
      flow.addMarks(routine.result, FromLookup);
    else if (isOutside(index) && calledArgumentsOf(routine.symbol) != 0u)
      flow.connect(program.loaded, routine.result);
  }

  /// Returns whether the call had not been bound to this function before.
  bool bind(size_t index, unsigned callee) {
    const Site &site = program.sites[index];
    if (site.callee < 0 && !bound[index].test_and_set(callee))
      return false;
    const Routine &routine = routineAt(callee);
    const size_t fixed = routine.signature.size() - 2;
    for (const auto &[place, node] : site.arguments) {
      if (StringRef(routine.signature).ends_with(".") && place >= fixed && routine.hasBody)
        flow.connect(node, program.stored);
      else if (place < routine.parameters.size())
        flow.connect(node, routine.parameters[place]);
    }
    if (site.result) {
      const bool isNew = !routine.result;
      flow.connect(program.resultOf(routine.same), site.result);
      if (isNew)
        connectResult(routine.same);
    }
    if (isOutside(callee) && calledArgumentsOf(routine.symbol) != 0u)
      for (const Flow::Node node : site.lent)
        flow.connect(program.loaded, node);
    return true;
  }

  /// Code outside may give a function back, as what it is, and passes it whatever it has been
  /// given.
  bool handOver(unsigned function) {
    if (!handed.test_and_set(function))
      return false;
    for (const Flow::Node parameter : routineAt(function).parameters)
      flow.connect(program.loaded, parameter);
    return true;
  }

  void addFitting(FunctionSet &found, const FunctionSet &functions, const Site &site,
                  bool (*test)(StringRef, StringRef)) const {
    for (const unsigned function : functions)
      if (test(routineAt(function).signature, site.signature))
        found.set(function);
  }

  const FunctionSet &ofType(const Site &site) {
    const auto [entry, isNew] = byType.try_emplace(site.signature);
    if (isNew)
      addFitting(entry->second, taken | virtuals, site, fits);
    return entry->second;
  }

  FunctionSet targetsOf(const Site &site, Candidates &about) {
    about.ofType = ofType(site).count();
    if (site.slot >= 0)
      return about.evidence = site.owner.empty() ? Evidence::Type : Evidence::Class,
             overridesOf(site);
    const uint8_t own = flow.marksOf(site.pointer);
    const uint8_t marks = own | (own & FromAnywhere ? flow.marksOf(program.stored) : 0);
    about.isOpen = marks & FromLookup;
    about.evidence = own & FromCaller    ? Evidence::Type
                     : own & ~FromLookup ? Evidence::Flow
                                         : Evidence::Traced;
    if (about.evidence == Evidence::Traced)
      return flow.functionsIn(site.pointer);

    FunctionSet found;
    // A pointer that may be anywhere in memory holds much that is never called through it.
    addFitting(found, flow.functionsIn(site.pointer), site,
               own & FromAnywhere ? fitsNearly : fitsLoosely);
    found |= flow.functionsIn(site.pointer) & strays;
    addFitting(found, strays, site, fits);
    if (marks & FromAnywhere) {
      addFitting(found, flow.functionsIn(program.stored) | (handed & taken), site, fits);
      addFitting(found, flow.functionsIn(program.stored) & strays, site, fitsLoosely);
      // A pointer to a member function may stand for any virtual one.
      addFitting(found, virtuals, site, fits);
    }
    if (marks & FromCaller)
      found |= ofType(site);
    return found;
  }

  FunctionSet overridesOf(const Site &site) const {
    FunctionSet found;
    for (const VirtualTable &table : program.tables) {
      const int function = size_t(site.slot) < table.slots.size() ? table.slots[site.slot] : -1;
      if (function < 0)
        continue;
      const bool knowsClasses = !site.owner.empty() && !table.owners.empty();
      if (knowsClasses ? is_contained(table.owners, site.owner)
                       : fits(routineAt(function).signature, site.signature))
        found.set(function);
    }
    return found;
  }

  FunctionSet callbacksOf(const Site &site) const {
    FunctionSet found;
    if (!isOutside(site.callee))
      return found;
    const StringRef symbol = routines[site.callee].symbol;
    const std::optional<unsigned> called = calledArgumentsOf(symbol);
    for (const auto &[place, node] : site.arguments) {
      if (called && !(place < 32 && *called >> place & 1))
        continue;
      found |= flow.functionsIn(node);
      if (called && flow.marksOf(node) & FromAnywhere)
        found |= flow.functionsIn(program.stored) | (handed & taken);
    }
    if (called)
      return found;
    for (const Flow::Node node : site.lent)
      found |= flow.functionsIn(node);
    found |= strays | unread;
    if (symbol.starts_with("_Z"))
      found |= overriders;
    return found;
  }

  /// A stray has had its address taken, and has got to no call. Nobody does that for nothing, so
  /// it has gone a way that was not followed: through a cast, or in a structure that is handed out.
  bool findStrays() {
    FunctionSet found = taken - reached;
    bool hasMoreUnread = false;
    for (const auto &[key, field] : program.fields) {
      if (field.isRead)
        continue;
      hasMoreUnread |= unread |= flow.functionsIn(field.node);
      // A field that any pointer may lead to is read through those.
      if (!(flow.marksOf(field.node) & FromAnywhere))
        found |= flow.functionsIn(field.node);
    }
    return (strays |= found) || hasMoreUnread;
  }

  Program &program;
  Flow &flow;
  const std::deque<Routine> &routines;
  std::vector<FunctionSet> bound;
  FunctionSet taken, virtuals, reached, strays, handed;
  /// What is in a field that the bitcode never reads by its name. Code outside may.
  FunctionSet unread;
  /// The virtual functions of classes with a base whose own code is outside.
  FunctionSet overriders;
  std::map<Signature, FunctionSet> byType;
};

/// clang leaves out the complete constructor or destructor where the base one would do.
void joinVariants(Program &program) {
  for (Routine &routine : program.routines) {
    if (routine.isDefined || !StringRef(routine.symbol).starts_with("_ZN"))
      continue;
    const auto base = program.routineIndices.find(baseVariantOf(routine.symbol));
    if (base != program.routineIndices.end() && program.routines[base->second].isDefined)
      routine.same = base->second;
  }
}

} // namespace

std::vector<Candidates> findCallees(Program &program, bool hasOtherCallers) {
  joinVariants(program);
  return Solver(program, hasOtherCallers).solve();
}
