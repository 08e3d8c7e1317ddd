// Where the addresses of functions can go: a graph whose nodes are variables, parameters, results
// and fields, and whose edges are assignments. It is solved with no regard to order or context.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/SparseBitVector.h"
#include <vector>

using FunctionSet = llvm::SparseBitVector<>;

/// What a node can hold beside the functions that it lists. A mark is one bit, so that a large set
/// is not copied to every pointer of the program.
enum Mark : uint8_t {
  /// It has been in a field of a structure.
  FromField = 1,
  /// Any function that has been stored where the place could not be told.
  FromAnywhere = 2,
  /// What a caller that has no bitcode has passed.
  FromCaller = 4,
  /// What dlsym has found by a name that is not constant.
  FromLookup = 8,
};

class Flow {
public:
  /// Node 0 holds nothing, and stands for a value that cannot be a function.
  using Node = unsigned;

  Flow() : nodes(1) {}

  Node add(uint8_t marks = 0);
  void addFunction(Node node, unsigned function);
  void addMarks(Node node, uint8_t marks);
  void connect(Node from, Node to);

  /// Passes on all that has been added since the last time.
  void solve();

  const FunctionSet &functionsIn(Node node) const { return nodes[node].functions; }
  uint8_t marksOf(Node node) const { return nodes[node].marks; }

private:
  struct Entry {
    FunctionSet functions;
    llvm::SmallVector<Node, 2> next;
    uint8_t marks = 0;
    bool isWaiting = false;
  };

  void wake(Node node);

  std::vector<Entry> nodes;
  std::vector<Node> waiting;
};
