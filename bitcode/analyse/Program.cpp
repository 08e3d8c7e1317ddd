#include "Program.h"

using namespace llvm;

unsigned Program::routineCalled(StringRef symbol) {
  const auto [entry, isNew] = routineIndices.try_emplace(symbol, routines.size());
  if (isNew)
    routines[addLocalRoutine(symbol)].isLocal = false;
  return entry->second;
}

unsigned Program::addLocalRoutine(StringRef symbol) {
  Routine &routine = routines.emplace_back();
  routine.symbol = symbol;
  routine.isLocal = true;
  return routine.same = routines.size() - 1;
}

Flow::Node Program::addressOf(unsigned routine) {
  Flow::Node &node = routines[routine].address;
  if (!node)
    flow.addFunction(node = flow.add(), routine);
  return node;
}

Flow::Node Program::resultOf(unsigned routine) {
  Flow::Node &node = routines[routine].result;
  return node = node ?: flow.add();
}

Flow::Node Program::parameterOf(unsigned routine, unsigned index) {
  std::vector<Flow::Node> &nodes = routines[routine].parameters;
  nodes.resize(std::max<size_t>(nodes.size(), index + 1));
  return nodes[index] = nodes[index] ?: flow.add();
}

int Program::fileCalled(StringRef name) {
  const auto [entry, isNew] = fileIndices.try_emplace(name, files.size());
  if (isNew)
    files.push_back(name.str());
  return entry->second;
}

void Program::expose(Flow::Node place) {
  flow.connect(place, stored);
  flow.connect(loaded, place);
}
